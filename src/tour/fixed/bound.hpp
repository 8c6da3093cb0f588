#pragma once

#include "tour/fixed/graph.hpp"

namespace mansuba::tour {

/// A lower bound on the moves that a tour still needs, asked as a yes-or-no question.
class Bound {
 public:
  Bound() = default;
  Bound(const Bound&) = delete;
  Bound& operator=(const Bound&) = delete;
  virtual ~Bound() = default;

  /// False only when no route of at most `moves` moves from `node` does `left` and ends well.
  /// `left` holds none of the targets that `node` does.
  virtual bool allows(Node node, Targets left, int moves) = 0;
};

}  // namespace mansuba::tour
