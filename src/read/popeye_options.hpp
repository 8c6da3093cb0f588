#pragma once

#include "model/dialect.hpp"
#include "read/draft.hpp"

namespace mansuba::read {

/// Takes Popeye's options from the front of `text`, up to the first word that is none. Throws
/// `InputError`, by name, for one that would change the answer and is not supported.
void take_options(std::string_view& text, const problem::Dialect& dialect, Draft& draft);

/// The same for all of `text`, in English. What is no option is taken for a condition.
void read_options(std::string_view text, Draft& draft);

}  // namespace mansuba::read
