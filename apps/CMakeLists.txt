mansuba_sources(io_sources io)
add_library(mansuba_io STATIC ${io_sources})
target_include_directories(mansuba_io PUBLIC . ${PROJECT_SOURCE_DIR}/include)

add_library(mansuba_submission STATIC judge/submission.cpp)
target_link_libraries(mansuba_submission PUBLIC mansuba_io mansuba_solvers PRIVATE Iconv::Iconv)
target_include_directories(mansuba_submission PRIVATE ${PROJECT_SOURCE_DIR}/src)
foreach(problem petrick jocdesah traveling-queen)
  string(REPLACE "-" "_" file ${problem})
  add_executable(${problem} judge/${file}.cpp)
  target_link_libraries(${problem} PRIVATE mansuba_submission)
  mansuba_link_statically(${problem})
endforeach()

find_package(CLI11 REQUIRED)
# All that runs a batch, without any command line.
file(GLOB batch_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(mansuba_batch STATIC ${batch_sources})
target_compile_definitions(mansuba_batch PUBLIC MANSUBA_VERSION="${PROJECT_VERSION}")
target_link_libraries(mansuba_batch PUBLIC mansuba_io mansuba fmt::fmt)
mansuba_compile_together(mansuba_batch)

mansuba_sources(command_sources cli/commands)
mansuba_sources(contest_sources cli/contest)
add_executable(mansuba_cli ${command_sources} ${contest_sources})
set_target_properties(mansuba_cli PROPERTIES OUTPUT_NAME mansuba)
# CLI11 is slow to compile, so all the files that use it must be in one unit.
mansuba_compile_group(mansuba_cli ${command_sources} ${contest_sources})
target_link_libraries(mansuba_cli PRIVATE mansuba_batch CLI11::CLI11 nlohmann_json::nlohmann_json)
find_package(LibArchive REQUIRED)
find_library(static_archive_library libarchive.a)
find_library(static_nettle_library libnettle.a)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND static_archive_library AND static_nettle_library)
  # The shared form loads libxml2 and ICU at every start. The zip writer alone needs neither.
  target_link_libraries(mansuba_cli PRIVATE ${static_archive_library} ${static_nettle_library} z -Wl,--gc-sections)
else()
  target_link_libraries(mansuba_cli PRIVATE LibArchive::LibArchive)
endif()
if(MANSUBA_SANITIZE)
  # Optimising the instrumented option parser takes minutes, and it runs once.
  target_compile_options(mansuba_cli PRIVATE -O0)
endif()

add_executable(mansuba-popeye popeye/main.cpp)
target_link_libraries(mansuba-popeye PRIVATE mansuba_batch)

mansuba_sources(uci_sources uci)
add_executable(mansuba-uci ${uci_sources})
target_link_libraries(mansuba-uci PRIVATE mansuba_batch)
mansuba_compile_together(mansuba_io mansuba-uci)
mansuba_optimise_lightly(-O1 mansuba_cli mansuba-popeye mansuba-uci)
mansuba_optimise_lightly(-O2 mansuba_batch)

add_custom_target(programs DEPENDS mansuba_cli mansuba-popeye mansuba-uci petrick jocdesah traveling-queen)

# The page's requests, which are never built here, so that clang-tidy knows how to read them.
file(GLOB page_sources CONFIGURE_DEPENDS wasm/*.cpp)
add_library(mansuba_page_requests OBJECT EXCLUDE_FROM_ALL ${page_sources})
target_include_directories(mansuba_page_requests PRIVATE .)
target_link_libraries(mansuba_page_requests PRIVATE mansuba nlohmann_json::nlohmann_json)
