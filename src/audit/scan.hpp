#pragma once

#include <functional>

#include "audit/mate_audit.hpp"

namespace mansuba::audit {

/// A position of a game in which the mover had a mate, or in which the budget ran out.
struct Finding {
  const input::GameTask& task;
  /// Of the move that was played, from 1.
  std::size_t ply;
  Move played;
  MateAudit mate;
  /// The first of the mover's unbroken run of plies with a mate, which this one belongs to.
  std::size_t combination;

  /// The move played is not a key. False while that is not proved.
  [[nodiscard]] bool missed() const;
  [[nodiscard]] std::optional<int> length() const { return mate.length(); }
  [[nodiscard]] std::optional<int> difficulty() const { return mate.difficulty(); }
  [[nodiscard]] Verdicts verdicts() const {
    return (mate.verdicts() & ~set_of(Verdict::several_keys)) |
           (missed() ? set_of(Verdict::missed) : 0);
  }
};

/// Calls `found` for each finding in turn. The request must have a limit, and the budget is for
/// each position. Then throws the game's fault, if it has one.
void scan(const input::GameTask& game, const MateRequest& request, const Budget& budget,
          const std::function<void(const Finding&)>& found);

}  // namespace mansuba::audit
