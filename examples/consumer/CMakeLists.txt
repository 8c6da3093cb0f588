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

# This one needs the packages for reading and writing files.
add_executable(olive-to-pgn EXCLUDE_FROM_ALL olive_to_pgn.cpp)
target_link_libraries(olive-to-pgn PRIVATE mansuba::mansuba)
