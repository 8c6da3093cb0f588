#pragma once

#include "search/searcher.hpp"

namespace mansuba::mate {

/// The exact search for a direct mate.
std::unique_ptr<search::Searcher> make_searcher(search::Shared& shared, Meter* meter,
                                                bool portable);

}  // namespace mansuba::mate
