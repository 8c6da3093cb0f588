#pragma once

#include "board/language.hpp"
#include "mate/solver.hpp"

namespace mansuba::audit {

struct MateAudit;

/// The verdict on someone's line, which has both sides' moves. It may stop early.
struct MateAttempt {
  /// The attacker's, before any fault.
  int moves = 0;
  /// How many moves longer than the shortest a forced mate is.
  int excess = 0;
  bool ends_in_mate = false;
  /// "move 1 (Ra5) is met by a6, and then there is no mate in 1"
  std::optional<std::string> fault{};
  /// The defence to a wrong move, unless that stalemates.
  std::optional<Move> refutation{};
};

/// `solver` has just decided the audit's mate. Throws `InputError` for text that is no move,
/// `OutOfBudget` and `std::bad_alloc`.
MateAttempt judge_attempt(const MateAudit& audit, std::string_view text,
                          const board::Language& language, mate::Solver& solver);

}  // namespace mansuba::audit
