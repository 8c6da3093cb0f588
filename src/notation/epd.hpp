#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mansuba::notation {

struct Operation {
  /// In lower case.
  std::string opcode;
  /// Without quotation marks.
  std::vector<std::string> operands;
};

/// Reads what follows an EPD line's position. The last semicolon may be missing. Throws
/// `InputError`.
std::vector<Operation> parse_operations(std::string_view text);

/// Whether some reader of ours gives the lower-case `opcode` a meaning.
bool is_known_opcode(std::string_view opcode);

/// A string as EPD and PGN write it: in quotation marks, with backslashes before those and
/// themselves.
std::string quoted_string(std::string_view text);

}  // namespace mansuba::notation
