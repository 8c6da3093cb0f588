#pragma once

#include <string>

namespace mansuba::report {

struct SheetLayout {
  /// At the top of each page.
  std::string title{};
  bool has_name_line = true;
  int answer_lines = 1;
};

}  // namespace mansuba::report
