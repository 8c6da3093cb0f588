#pragma once

#include "mansuba/problem.hpp"
#include "search/searcher.hpp"
#include "search/shortcuts.hpp"

namespace mansuba::help {

/// The exact search for help and series play, which counts plies. `wins` says whether the side to
/// move can go on to the goal, and `loses` whether the move just made is on a way there.
search::MakeSearcher searcher_for(const problem::Stipulation& stipulation,
                                  search::Shortcuts shortcuts);

}  // namespace mansuba::help
