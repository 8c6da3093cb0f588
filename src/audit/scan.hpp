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

  /// The move played is not a key. False while that is not proved.
  [[nodiscard]] bool missed() const;
  [[nodiscard]] Verdicts verdicts() const {
    return set_of(verdict_for(mate.result.status)) | (missed() ? set_of(Verdict::missed) : 0);
  }
};

/// Calls `found` for each finding in turn. The budget is for each position. Then throws the game's
/// fault, if it has one.
void scan(const input::GameTask& game, int max_moves, const Budget& budget,
          endgame::Tablebase* tablebase, const std::function<void(const Finding&)>& found);

}  // namespace mansuba::audit
