#pragma once

#include "mate/solver.hpp"

namespace mansuba::audit {

/// Every move that a pupil may play and still mate in time.
struct AnswerKey {
  struct Defence;

  struct Attack {
    Move move;
    /// None after a mate, and where the key stops.
    std::vector<Defence> defences{};
  };

  struct Defence {
    Move move;
    /// The quickest.
    std::vector<Attack> answers{};
    /// Those that take longer, and yet mate in time. They are not followed.
    std::vector<Move> slower{};
  };

  std::vector<Attack> keys;
  /// The attacker's moves that it follows. Past 3 it may stop before the mate, to stay short.
  int depth = 0;
};

/// `solver` has just found `result`, with every key. Throws `OutOfBudget` and `std::bad_alloc`.
AnswerKey make_answer_key(const Position& position, const mate::Result& result,
                          mate::Solver& solver);

}  // namespace mansuba::audit
