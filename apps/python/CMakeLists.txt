# The extension module of the Python package. setup.py builds it, and puts it in the wheel.
find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
# Its headers are all that is needed, and they must be read with this Python's.
find_path(pybind11_headers pybind11/pybind11.h HINTS ${MANSUBA_PYBIND11} REQUIRED)

mansuba_sources(sources .)
Python3_add_library(mansuba_python MODULE ${sources})
set_target_properties(mansuba_python PROPERTIES OUTPUT_NAME _core CXX_VISIBILITY_PRESET hidden)
target_include_directories(mansuba_python PRIVATE ..)
target_include_directories(mansuba_python SYSTEM PRIVATE ${pybind11_headers})
target_link_libraries(mansuba_python PRIVATE mansuba)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # The library's symbols stay inside, where another package's copy of fmt cannot replace them.
  target_link_options(mansuba_python PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()
if(MANSUBA_SANITIZE)
  # An ordinary Python cannot load it, so here it is only for clang-tidy to read.
  set_target_properties(mansuba_python PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
mansuba_compile_together(mansuba_python)
mansuba_optimise_lightly(-O2 mansuba_python)
