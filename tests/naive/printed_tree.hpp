#pragma once

#include <string>

namespace naive {

/// Reads the text of `mate --tree` as a person would, and plays it out on a mailbox. Returns the
/// first false or missing statement, or an empty string.
std::string fault_in_printed_tree(const std::string& fen, const std::string& text);

}  // namespace naive
