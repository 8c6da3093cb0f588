#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mansuba::notation {

struct Operation {
  std::string opcode;
  /// Without quotation marks.
  std::vector<std::string> operands;
  /// Whether some operand stood in them.
  bool is_quoted = false;
};

/// Reads what follows an EPD line's position. Semicolons may be missing, and remarks of any kind
/// may stand among the operations. What cannot be read gets a sentence in `warnings`.
std::vector<Operation> parse_operations(std::string_view text, std::vector<std::string>& warnings);

/// The operation with this opcode in any case, or null. Throws `InputError` when there are two.
const Operation* find_operation(const std::vector<Operation>& operations, std::string_view opcode);

/// Throws `InputError` unless there is exactly one.
const std::string& only_operand(const Operation& operation);

/// Whether the lower-case opcode is one of c0 to c9.
bool is_comment_opcode(std::string_view opcode);

/// The opcode of a claim that `opcode` is probably a slip of the keys for, if any.
std::optional<std::string_view> intended_opcode(std::string_view opcode);

/// Whether the standard allows an opcode of this spelling.
bool is_valid_opcode(std::string_view opcode);

/// With blanks between them.
std::string spell_operands(const Operation& operation);
/// As the standard's export format has them: each after a blank, in ASCII order.
std::string spell_operations(const std::vector<Operation>& operations);

}  // namespace mansuba::notation
