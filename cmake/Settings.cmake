# Compiler settings for everything below the project's root.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffunction-sections -fdata-sections)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The attack tables are made at compile time. GCC 12 reports false overlaps in std::string.
  add_compile_options(-fconstexpr-ops-limit=1000000000 -Wno-restrict)
else()
  add_compile_options(-fconstexpr-steps=1000000000)
endif()
if(MANSUBA_WERROR)
  add_compile_options(-Werror)
endif()
if(MANSUBA_SANITIZE)
  add_compile_options(-fsanitize=${MANSUBA_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MANSUBA_SANITIZE})
endif()

# Paths are made relative to the checkout, so that a clone in another folder finds the same objects.
find_program(MANSUBA_CCACHE ccache DOC "The compiler cache, or OFF")
if(PROJECT_IS_TOP_LEVEL AND MANSUBA_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${MANSUBA_CCACHE})
  add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

# The sources of a folder and of those below it, so that a new file needs no line here.
function(mansuba_sources result folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Compiles each target as a few large units, so that the standard headers are read less often.
function(mansuba_compile_together)
  if(NOT CMAKE_UNITY_BUILD)
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
  endif()
endfunction()

# Compiles the given sources of a target as one unit, and its others apart.
function(mansuba_compile_group target)
  if(NOT CMAKE_UNITY_BUILD)
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP together)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  endif()
endfunction()

# For code that runs once or waits for others: it compiles in half the time at a lower level. The
# readers' loops over rows need vectorising, which GCC at -O2 does only for loops of known length.
function(mansuba_optimise_lightly level)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND level -fvect-cost-model=dynamic)
  endif()
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${EMSCRIPTEN}>>>:${level}>")
  endforeach()
endfunction()

# Links a program statically, which saves a millisecond at each start. Sanitizers cannot.
function(mansuba_link_statically target)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT MANSUBA_SANITIZE)
    target_link_options(${target} PRIVATE -static -Wl,--gc-sections)
  endif()
endfunction()
