mansuba_sources(sources .)
list(FILTER sources EXCLUDE REGEX lean\\.cpp$)
add_library(mansuba_wasm OBJECT ${sources})
target_include_directories(mansuba_wasm PRIVATE ..)
target_link_libraries(mansuba_wasm PUBLIC mansuba nlohmann_json::nlohmann_json)
# Emscripten 3.1 exports the heap unasked, and warns if asked.
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
  set(and_heap ,HEAPU8)
endif()

# The page starts with `core`, which lacks what src/base/whole_build.hpp marks.
add_executable(core emscripten/lean.cpp)
add_executable(whole)
foreach(target core whole)
  target_link_libraries(${target} PRIVATE mansuba_wasm)
  set_target_properties(${target} PROPERTIES SUFFIX .js)
  target_link_options(${target} PRIVATE
    ${page_link_level} --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB
    -sEXPORTED_FUNCTIONS=_answer,_malloc,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString${and_heap})
endforeach()

# The page must load quickly, so only the search for mates is not made as small as can be. Nothing
# here becomes a shared object.
function(compile_for_page level)
  foreach(target ${ARGN})
    target_compile_options(mansuba_${target} PRIVATE ${level} -fno-pic)
  endforeach()
endfunction()
compile_for_page(-Os mate)
compile_for_page(-Oz wasm base model notation contest read themes compose audit coach diagram write problem proof
                     endgame tour fairy self help retro walk chess search)
# Of that search, only the exact one spends its time in small functions that must be inlined.
mansuba_sources(mate_sources ${PROJECT_SOURCE_DIR}/src/mate)
list(FILTER mate_sources EXCLUDE REGEX "depth_first|mate_in_one")
set_source_files_properties(${mate_sources} TARGET_DIRECTORY mansuba_mate
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Oz)
