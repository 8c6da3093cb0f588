#pragma once

#include <vector>

#include "walk/tariff.hpp"
#include "walk/tile_search.hpp"

namespace mansuba::walk {

/// Each pair of toll and moves that no walk beats, cheapest first, given the best walk.
std::vector<Tradeoff> find_tradeoffs(TileSearch& search, const Tariff& tariff, const Walk& best);

}  // namespace mansuba::walk
