#pragma once

#include <fmt/format.h>

#include <cmath>

#include "mansuba/text.hpp"

namespace mansuba::diagram {

/// As precise as a picture needs, with no zeros at the end. fmt's code for doubles would add 11 KB
/// to the page.
inline std::string in_markup(double number) {
  const std::int64_t unit = std::abs(number) < 10 ? 10'000 : 10;
  const std::int64_t units = std::llround(std::abs(number) * static_cast<double>(unit));
  std::string text = concat(number < 0 && units > 0 ? "-" : "", units / unit, '.',
                            concat(unit + units % unit).substr(1));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

template <class Other>
Other in_markup(Other value) {
  return value;
}

/// As `fmt::format`, for SVG.
template <class... Values>
std::string markup(std::string_view format, const Values&... values) {
  return fmt::format(fmt::runtime(format), in_markup(values)...);
}

}  // namespace mansuba::diagram
