#pragma once

#include "input/problem/task.hpp"

namespace mansuba::input {

/// Whether `text` starts as a list of men does: "white Kc8 Ra1", "W: Kc8, Ra1", "wKc8", "Kc8 Ra1 -
/// Ka8".
bool starts_piece_list(std::string_view text);

/// Puts the men that `text` lists, in English, German or French letters, and returns what follows
/// them. Throws `InputError`, also where two languages give different legal positions.
std::string_view read_piece_list(std::string_view text, const board::Language* language,
                                 ProblemDraft& draft);

}  // namespace mansuba::input
