#pragma once

#include <vector>

#include "base/random.hpp"
#include "mansuba/problem.hpp"

namespace naive {

struct PlayedBack {
  mansuba::Position position;
  /// A solution, perhaps shorter than stipulated. In self and reflex play it is only one line, and
  /// other defences may refute it.
  std::vector<mansuba::Move> line;
};

/// Makes a random mate or stalemate of about `most_men`, and takes back random moves from it:
/// captures, promotions, castling and en passant among them.
PlayedBack played_back(mansuba::Random& random, const mansuba::problem::Stipulation& stipulation,
                       int most_men);

}  // namespace naive
