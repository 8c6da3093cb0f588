#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace mansuba::contest {

inline std::size_t first_difference(const std::vector<std::string>& expected,
                                    const std::vector<std::string>& output) {
  return std::mismatch(expected.begin(), expected.end(), output.begin(), output.end()).first -
         expected.begin();
}

/// For a mistake in the layout, where the puzzle has nothing to add.
inline std::string describe_difference(const std::vector<std::string>& expected,
                                       const std::vector<std::string>& output) {
  const std::size_t index = first_difference(expected, output);
  const auto shown = [index](const std::vector<std::string>& lines) -> std::string {
    if (index >= lines.size()) return "the end of the output";
    return lines[index].empty() ? "an empty line" : quote(lines[index]);
  };
  return concat("line ", index + 1, ": expected ", shown(expected), ", but found ", shown(output));
}

}  // namespace mansuba::contest
