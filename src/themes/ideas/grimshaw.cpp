// A black rook and a black bishop get in each other's way on one square.
#include "themes/patterns.hpp"

namespace mansuba::themes {
namespace {

/// An answer that the man on `shut` would stop, if the defence had not closed his line.
std::optional<Move> mate_by_interference(const Defence& defence, int shut) {
  for (const Move mate : defence.answers) {
    if (depends_on_cut(defence.after, mate, shut, defence.move.to)) return mate;
  }
  return std::nullopt;
}

}  // namespace

Lines grimshaw(const Play& play) {
  if (!play.is_mate_in(2)) return {};
  for (const Phase* phase : play.key_and_set()) {
    const auto is_by = [phase](const Defence& defence, Role role) {
      return chess::piece_at(phase->board, defence.move.from).role == role && defence.parries() &&
             !chess::is_capture(phase->board, defence.move);
    };
    for (const Defence& rook : phase->defences) {
      for (const Defence& bishop : phase->defences) {
        if (rook.move.to != bishop.move.to || !is_by(rook, Role::rook) ||
            !is_by(bishop, Role::bishop))
          continue;
        const auto one = mate_by_interference(rook, bishop.move.from);
        const auto other = mate_by_interference(bishop, rook.move.from);
        if (one && other)
          return {phase->line({rook.move, *one}), phase->line({bishop.move, *other})};
      }
    }
  }
  return {};
}

}  // namespace mansuba::themes
