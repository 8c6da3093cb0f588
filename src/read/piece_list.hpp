#pragma once

#include "read/draft.hpp"

namespace mansuba::read {

/// Puts the men that `text` lists, in English, German or French letters, and returns what follows
/// them. Throws `InputError`, also where two languages give different legal positions.
std::string_view read_piece_list(std::string_view text, const Language* language, Draft& draft);

}  // namespace mansuba::read
