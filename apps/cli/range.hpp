#pragma once

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

namespace mansuba::cli {

/// Lengths, with both ends included.
struct Range {
  int least;
  int most;

  [[nodiscard]] bool holds(int length) const { return length >= least && length <= most; }
};

/// Reads "3" or "2-4". Throws `InputError`.
inline Range parse_range(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto least = parse_integer(trim(text.substr(0, dash)));
  const auto most = dash == npos ? least : parse_integer(trim(text.substr(dash + 1)));
  if (!least || !most || *least < 0 || *least > *most || *most > 1'000'000)
    throw InputError(
        concat("expected a length such as 3, or a range such as 2-4, not ", quote(text)));
  return {static_cast<int>(*least), static_cast<int>(*most)};
}

}  // namespace mansuba::cli
