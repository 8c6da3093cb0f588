#include "naive/references.hpp"

// All that the solutions include comes first, so that none of it lands in their namespaces.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace petrick_reference {
#include "problems/petrick/reference.cpp"
}  // namespace petrick_reference
namespace jocdesah_reference {
#include "problems/jocdesah/reference.cpp"
}  // namespace jocdesah_reference
namespace queen_reference {
#include "problems/traveling-queen/reference.cpp"
}  // namespace queen_reference

namespace naive {
namespace {

std::string run(void (*solve)(std::istream&, std::ostream&), const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  solve(in, out);
  return out.str();
}

}  // namespace

std::string petrick(const std::string& input) { return run(petrick_reference::solve, input); }
std::string jocdesah(const std::string& input) { return run(jocdesah_reference::solve, input); }
std::string traveling_queen(const std::string& input) { return run(queen_reference::solve, input); }

}  // namespace naive
