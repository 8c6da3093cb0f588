# One target a folder. Each names the folders that it may include from, and test_layers.py holds
# the sources to that.
function(mansuba_module name)
  mansuba_sources(sources ${name})
  # Debian has no yaml-cpp for the page, which brings a parser of its own.
  list(FILTER sources EXCLUDE REGEX ${foreign_parser})
  add_library(mansuba_${name} OBJECT ${sources})
  target_include_directories(mansuba_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR}
                                             PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(mansuba_${name} PUBLIC ${ARGN})
  # So that it can be linked into a shared object, at no cost to inlining.
  set_target_properties(mansuba_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(mansuba_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  if(NOT name STREQUAL contest)
    mansuba_compile_together(mansuba_${name})
  endif()
  set(objects ${objects} $<TARGET_OBJECTS:mansuba_${name}> PARENT_SCOPE)
endfunction()

function(mansuba_library name)
  add_library(${name} STATIC ${objects})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_link_libraries(${name} PUBLIC ${threads})
endfunction()

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Packages.cmake)

mansuba_module(base)
mansuba_module(model mansuba_base)
mansuba_module(chess mansuba_model)
mansuba_module(search mansuba_chess)
mansuba_module(endgame mansuba_search)
mansuba_module(proof mansuba_chess)
mansuba_module(mate mansuba_endgame mansuba_proof)
mansuba_module(self mansuba_mate)
mansuba_module(help mansuba_mate)
mansuba_module(fairy mansuba_search)
mansuba_module(problem mansuba_self mansuba_help mansuba_fairy)
mansuba_module(walk mansuba_base)
mansuba_module(tour mansuba_chess)
mansuba_module(notation mansuba_tour mansuba_walk)
mansuba_module(contest mansuba_notation mansuba_mate)
mansuba_optimise_lightly(-O2 mansuba_model mansuba_problem mansuba_contest)
mansuba_embed(problem_files.inc ${PROJECT_SOURCE_DIR}/problems statement.md mistakes.txt *.cpp *.hpp *.in)
target_include_directories(mansuba_contest PUBLIC ${PROJECT_SOURCE_DIR}/problems)
# The judge programs must not link the kit, so only the kit is one unit.
mansuba_sources(kit_sources contest/kit)
mansuba_compile_group(mansuba_contest ${kit_sources})

# All that needs nothing but the standard library, for the judge programs.
mansuba_library(mansuba_solvers)
set_target_properties(mansuba_solvers PROPERTIES EXCLUDE_FROM_ALL ON)

if(has_packages)
  mansuba_module(read mansuba_contest nlohmann_json::nlohmann_json ${yaml_library})
  mansuba_module(compose mansuba_notation mansuba_problem)
  mansuba_module(audit mansuba_compose)
  mansuba_module(coach mansuba_audit)
  mansuba_module(diagram mansuba_walk fmt::fmt)
  mansuba_module(write mansuba_notation mansuba_diagram nlohmann_json::nlohmann_json)
  mansuba_embed(piece_art.inc ${PROJECT_SOURCE_DIR}/third_party/mdi *.svg)
  mansuba_optimise_lightly(-O2 mansuba_read mansuba_compose mansuba_audit mansuba_write)
  mansuba_optimise_lightly(-O1 mansuba_coach mansuba_diagram)
  if(NOT CMAKE_UNITY_BUILD)
    # In a large unit the JSON library's loop over characters is not inlined.
    set_source_files_properties(read/json_objects.cpp PROPERTIES
                                SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
  endif()
endif()
if(has_packages AND NOT EMSCRIPTEN)
  mansuba_module(files mansuba_base ${file_libraries})
endif()

# The library that users link. An installed one finds its packages in mansuba-config.cmake.
mansuba_library(mansuba)
add_library(mansuba::mansuba ALIAS mansuba)
if(has_packages)
  foreach(library fmt::fmt ${yaml_library} ${file_libraries})
    target_link_libraries(mansuba PRIVATE $<BUILD_INTERFACE:${library}>)
  endforeach()
endif()
