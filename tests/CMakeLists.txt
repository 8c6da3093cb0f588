find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# These take more than about two seconds. scripts/check leaves them out, and a full run starts with
# them, so that no core is idle at its end.
set(slow LABELS slow COST 10)
set(slow_unit_tests
    ChangingTour.Agrees*
    Coach.AcceptsExactlyTheMovesOfCooperativeSolutions
    Endgames.ChangeNoAnswerOfTheSearch
    Endgames.Of*
    Fairy.BothEnginesAgreeOnOrthodoxPlay
    FixedTour.TheSearchOverStopsAgreesWithTheTables
    Journal.*
    KeySieve.DropsManyMovesAndOnlyRefutedOnes
    MatingDistance.Never*
    Legality.Last*
    Legality.No*
    Mated.FirstFindsAMateExactlyWhenThereIsOne
    Petrick.AgreesWithTheReference
    Problem.*WithAFullSearch
    ProofGames.*
    Pruning.FinalesGiveTheNaiveSolutions
    Pruning.LockedMenAreLeftToTheSearchOfAllMoves
    SelectiveSearch.*
    Studies.*
    Tour.RunningOutGivesARouteAndABound
    TravelingQueen.AgreesWithTheReference
    Versions.*)
set(slow_command_tests collections compose contest_packages endgames fairy journal kit limits mate printed safety solve)

mansuba_sources(naive_sources naive)
add_library(mansuba_naive STATIC ${naive_sources})
target_include_directories(mansuba_naive PUBLIC . ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/problems)
target_link_libraries(mansuba_naive PUBLIC mansuba)
mansuba_compile_together(mansuba_naive)

mansuba_sources(unit_sources unit)
add_executable(unit-tests ${unit_sources} ${PROJECT_SOURCE_DIR}/bench/tune/fit.cpp)
target_compile_definitions(unit-tests PRIVATE MANSUBA_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_include_directories(unit-tests PRIVATE ${PROJECT_SOURCE_DIR}/bench)
# Parsing GoogleTest once, not for each file, halves the build.
set_target_properties(unit-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
if(MANSUBA_SANITIZE)
  target_compile_definitions(unit-tests PRIVATE MANSUBA_SANITIZED)
else()
  target_compile_options(unit-tests PRIVATE -O1)
endif()
target_link_libraries(unit-tests PRIVATE mansuba_naive nlohmann_json::nlohmann_json GTest::gtest_main GTest::gmock)
include(GoogleTest)
list(JOIN slow_unit_tests : filter)
gtest_discover_tests(unit-tests DISCOVERY_MODE PRE_TEST TEST_FILTER ${filter} PROPERTIES TIMEOUT 600 ${slow})
gtest_discover_tests(unit-tests DISCOVERY_MODE PRE_TEST TEST_FILTER -${filter} PROPERTIES TIMEOUT 600)

add_executable(public-names released/public_names.cpp)
target_link_libraries(public-names PRIVATE mansuba)

add_library(public-names-shared SHARED released/public_names.cpp)
target_link_libraries(public-names-shared PRIVATE mansuba)

include(HeaderExamples.cmake)

add_executable(differential differential.cpp)
target_link_libraries(differential PRIVATE mansuba_naive)
add_test(NAME differential COMMAND differential 300)

add_executable(composed composed.cpp)
target_link_libraries(composed PRIVATE mansuba_naive)

add_executable(pruning pruning.cpp)
target_link_libraries(pruning PRIVATE mansuba_naive)
add_executable(fairy fairy.cpp)
target_link_libraries(fairy PRIVATE mansuba_naive)
target_include_directories(fairy PRIVATE ${PROJECT_BINARY_DIR}/src)
if(MANSUBA_SANITIZE)
  add_test(NAME pruning COMMAND pruning 200)
  add_test(NAME fairy COMMAND fairy 120)
else()
  add_test(NAME pruning COMMAND pruning 3000)
  add_test(NAME fairy COMMAND fairy 800)
endif()
set_tests_properties(pruning fairy PROPERTIES ${slow})

if(MANSUBA_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Only the parsers report coverage, so the fuzzer is not drawn into the solvers.
  foreach(module base model notation contest read problem proof)
    target_compile_options(mansuba_${module} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  add_executable(fuzz fuzz.cpp)
  target_compile_options(fuzz PRIVATE -O0 -fsanitize=fuzzer)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz PRIVATE mansuba_naive)
  add_test(NAME fuzz COMMAND ${PROJECT_SOURCE_DIR}/scripts/fuzz $<TARGET_FILE:fuzz> -runs=3000 -seed=1)
  # It starts a process for each parser, which would starve a test beside it.
  set_tests_properties(fuzz PROPERTIES ${slow} RUN_SERIAL ON)
endif()

if(MANSUBA_SANITIZE)
  # Instrumented code takes twice as long to compile at -O1, which only the solvers earn back.
  foreach(target mansuba_read mansuba_audit mansuba_diagram mansuba_write mansuba_coach mansuba_batch
                 mansuba-popeye mansuba-uci unit-tests public-names public-names-shared differential composed pruning fairy)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
  # The linker keeps the first copy of an inline function. Unoptimised ones slow the solvers fourfold.
  set(first LINKER:--whole-archive,$<TARGET_FILE:mansuba_solvers>)
  add_dependencies(mansuba mansuba_solvers)
  foreach(target mansuba_cli mansuba-popeye mansuba-uci)
    target_link_options(${target} PRIVATE ${first},--no-whole-archive)
  endforeach()
  foreach(target unit-tests differential composed pruning fairy)
    target_link_options(${target} PRIVATE ${first},$<TARGET_FILE:mansuba_naive>,--no-whole-archive)
  endforeach()
endif()

file(GLOB command_tests CONFIGURE_DEPENDS commands/test_*.py)
foreach(file ${command_tests})
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME commands.${name} COMMAND Python3::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/commands)
  set_tests_properties(commands.${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "MANSUBA_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};MANSUBA_SANITIZE=${MANSUBA_SANITIZE}")
  string(REGEX REPLACE "^test_" "" subject ${name})
  if(subject IN_LIST slow_command_tests)
    set_tests_properties(commands.${name} PROPERTIES ${slow})
  endif()
endforeach()

# ./run-tests makes the virtual environment, and fetches the tools.
if(MANSUBA_PYTHON AND NOT MANSUBA_SANITIZE)
  set(tools ${PROJECT_BINARY_DIR}/tools)
  add_test(NAME python.package COMMAND ${PROJECT_BINARY_DIR}/venv/bin/python -B -m unittest
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python.package PROPERTIES TIMEOUT 600 ENVIRONMENT PYTHONPATH=${tools}/site)
  add_test(NAME python.ruff COMMAND ${tools}/bin/ruff check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  add_test(NAME python.mypy COMMAND mypy python/mansuba WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
