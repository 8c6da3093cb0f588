cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(MANSUBA_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(mansuba GIT_REPOSITORY ${MANSUBA_GIT_URL} GIT_TAG ${MANSUBA_GIT_TAG})
  FetchContent_MakeAvailable(mansuba)
else()
  find_package(mansuba REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE mansuba::mansuba)
