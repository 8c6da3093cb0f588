# Under Emscripten the system's include folder cannot be used as a whole, so the two header-only
# packages are linked into a folder of their own.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(package fmt/format.h nlohmann/json.hpp)
  get_filename_component(name ${package} DIRECTORY)
  find_path(${name}_root ${package} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${name}_root}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
foreach(target fmt::fmt nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${headers})
endforeach()
# A fixed separator keeps the C++ library's locales out of the page, which formats only whole numbers.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','"
                           FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)

# Debian's Emscripten turns inlining off, which makes the code slower and also larger.
add_compile_options(-fwasm-exceptions -msimd128 -fno-rtti -finline-functions -flto)
add_link_options(-fwasm-exceptions -flto)

# Linking above -O1 runs Binaryen, and conda-forge's Emscripten comes with one too old for it.
include(CheckCXXSourceCompiles)
block()
  set(CMAKE_REQUIRED_LINK_OPTIONS -Oz -fwasm-exceptions)
  check_cxx_source_compiles("int main() {}" MANSUBA_BINARYEN_WORKS)
endblock()
if(MANSUBA_BINARYEN_WORKS)
  # A second round of Binaryen saves a further hundredth.
  set(page_link_level -Oz -sBINARYEN_EXTRA_PASSES=-Oz)
else()
  set(page_link_level -O1)
  message(WARNING "This Emscripten cannot link with -Oz, so the page will be larger.")
endif()
