#pragma once

#include "notation/pgn.hpp"

namespace mansuba::notation {

/// As the standard's export format has them: its seven in their order, then the others in ASCII
/// order. Of two with one name the later holds.
std::string spell_tags(const Tags& tags);

}  // namespace mansuba::notation
