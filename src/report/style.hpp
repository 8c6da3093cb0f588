#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace mansuba::report {

/// Terminal colour. Nothing is said by colour alone.
struct Style {
  bool color = false;

  [[nodiscard]] std::string strong(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return paint("2", text); }
  [[nodiscard]] std::string solution(std::string_view text) const { return paint("1;32", text); }
  [[nodiscard]] std::string target(std::string_view text) const { return paint("1;33", text); }
  [[nodiscard]] std::string fault(std::string_view text) const { return paint("1;31", text); }

 private:
  [[nodiscard]] std::string paint(std::string_view code, std::string_view text) const {
    return color ? fmt::format("\x1B[{}m{}\x1B[0m", code, text) : std::string(text);
  }
};

}  // namespace mansuba::report
