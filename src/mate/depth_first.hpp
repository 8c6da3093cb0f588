#pragma once

#include "endgame/oracle.hpp"
#include "search/searcher.hpp"

namespace mansuba::mate {

/// The exact search for a direct mate. Without an `oracle` it uses no endgame tables.
std::unique_ptr<search::Searcher> make_searcher(search::Shared& shared, Meter* meter, bool portable,
                                                endgame::Oracle* oracle);

}  // namespace mansuba::mate
