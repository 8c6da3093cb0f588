find_package(benchmark REQUIRED)

add_executable(empty-program empty_program.cpp)
mansuba_link_statically(empty-program)

add_executable(slowest-board slowest_board.cpp)
target_link_libraries(slowest-board PRIVATE mansuba_naive)

add_executable(library-benchmarks library.cpp)
target_link_libraries(library-benchmarks PRIVATE mansuba_naive benchmark::benchmark_main)

# bench/run tune builds these two.
add_executable(tune EXCLUDE_FROM_ALL tune/main.cpp tune/attacks.cpp tune/defences.cpp tune/fit.cpp tune/network.cpp)
target_include_directories(tune PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tune PRIVATE mansuba_solvers)
mansuba_compile_together(tune)

# Its own copies of the searches read their weights at run time, and are linked before the library's.
add_executable(tune-trial EXCLUDE_FROM_ALL tune/trial.cpp)
if(NOT MANSUBA_SANITIZE)
  foreach(folder mate self)
    mansuba_sources(sources ${PROJECT_SOURCE_DIR}/src/${folder})
    add_library(tuned_${folder} OBJECT EXCLUDE_FROM_ALL ${sources})
    target_compile_definitions(tuned_${folder} PRIVATE MANSUBA_TUNING)
    target_include_directories(tuned_${folder} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    mansuba_compile_together(tuned_${folder})
    target_link_libraries(tune-trial PRIVATE tuned_${folder})
  endforeach()
endif()
target_compile_definitions(tune-trial PRIVATE MANSUBA_TUNING)
target_include_directories(tune-trial PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tune-trial PRIVATE mansuba_solvers)
