#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"

namespace mansuba::contest {

inline std::string inline_latex(std::string_view markdown) {
  std::string text;
  bool in_code = false;
  for (const char c : markdown) {
    if (c == '`') {
      in_code = !in_code;
      text += in_code ? "\\texttt{" : "}";
    } else {
      text += concat(contains("#_%&$", c) ? "\\" : "", c);
    }
  }
  return text;
}

/// Converts one of our statements, which use only headings and code spans. The original judge's
/// limits are left out, as a package sets its own.
inline std::string statement_as_latex(const std::vector<std::string>& markdown) {
  std::string text;
  for (const std::string& line : markdown) {
    if (line == "## Original judge") break;
    if (line.starts_with("## ")) {
      text += concat("\\section*{", line.substr(3), "}\n");
    } else if (line.starts_with("# ")) {
      text += concat("\\problemname{", line.substr(2), "}\n");
    } else {
      text += inline_latex(line) + '\n';
    }
  }
  return text;
}

}  // namespace mansuba::contest
