find_package(benchmark REQUIRED)

add_executable(empty-program empty_program.cpp)
mansuba_link_statically(empty-program)

add_executable(slowest-board slowest_board.cpp)
target_link_libraries(slowest-board PRIVATE mansuba_naive)

add_executable(library-benchmarks library.cpp)
target_link_libraries(library-benchmarks PRIVATE mansuba_naive benchmark::benchmark_main)
