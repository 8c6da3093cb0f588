#pragma once

#include "input/problem/task.hpp"

namespace mansuba::input {

/// Takes Popeye's options from the front of `text`, up to the first word that is none. Throws
/// `InputError`, by name, for one that would change the answer and is not supported.
void take_options(std::string_view& text, const problem::Dialect& dialect, ProblemDraft& draft);

}  // namespace mansuba::input
