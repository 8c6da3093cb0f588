#pragma once

#include <string>
#include <vector>

#include "tour/fixed/terrain.hpp"

namespace mansuba::tour {

/// Whether a tour exists, settled without any search.
struct Reach {
  /// In rising order, the start and each place that some tour stops on. Empty when there is no
  /// tour.
  std::vector<int> places;
  std::vector<Square> unreachable;
  std::string reason;
};

Reach find_reach(const Puzzle& puzzle, const Terrain& terrain);

}  // namespace mansuba::tour
