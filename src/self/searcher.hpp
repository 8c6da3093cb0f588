#pragma once

#include "mansuba/problem.hpp"
#include "search/searcher.hpp"

namespace mansuba::self {

/// The exact search for self and reflex play, and for a direct stalemate. The defender's last move
/// comes after the attacker's, and is not counted in `moves`.
search::MakeSearcher searcher_for(const problem::Stipulation& stipulation, bool prunes);

}  // namespace mansuba::self
