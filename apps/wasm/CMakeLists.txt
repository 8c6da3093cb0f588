mansuba_sources(sources .)
add_executable(mansuba_wasm ${sources})
target_include_directories(mansuba_wasm PRIVATE ..)
target_link_libraries(mansuba_wasm PRIVATE mansuba_report mansuba_coach)
set_target_properties(mansuba_wasm PROPERTIES OUTPUT_NAME core SUFFIX .js)
target_link_options(mansuba_wasm PRIVATE
  -Oz --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB
  -sEXPORTED_FUNCTIONS=_answer,_malloc,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

# The page must load quickly, so only the searches are compiled for speed.
foreach(target wasm board notation contest input audit coach diagram report problem proof)
  target_compile_options(mansuba_${target} PRIVATE -Oz)
endforeach()
