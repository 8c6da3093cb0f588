# The reference solutions, built as a judge would build them.
foreach(problem petrick jocdesah traveling-queen)
  add_executable(${problem}-reference ${problem}/reference.cpp)
  set_target_properties(${problem}-reference PROPERTIES CXX_STANDARD 14)
  mansuba_link_statically(${problem}-reference)
endforeach()
