#include "tour/fixed/terrain.hpp"

#include "tour/squares.hpp"

namespace mansuba::tour {
namespace {

/// A pawn's are Black's captures: no pawn is a mover on a fixed board.
std::span<const chess::Step> steps_of(Role role) {
  static constexpr std::array<chess::Step, 2> pawn_captures{{{-1, -1}, {1, -1}}};
  switch (role) {
    case Role::pawn: return pawn_captures;
    case Role::knight: return chess::knight_steps;
    case Role::bishop: return chess::bishop_steps;
    case Role::rook: return chess::rook_steps;
    default: return chess::king_steps;
  }
}

}  // namespace

Terrain::Terrain(const Puzzle& puzzle, const FixedRules& rules)
    : height_(puzzle.ranks + 2 * margin),
      spots_(static_cast<std::size_t>(height_) * (puzzle.files + 2 * margin)) {
  place_men(puzzle, rules);
  if (puzzle.avoid_attacked) mark_attacks(puzzle);
  mark_goals(puzzle, rules);
  steps_.reserve(8);
  for (const chess::Step step : steps_of(mover_)) steps_.push_back(offset_of(step));
}

void Terrain::place_men(const Puzzle& puzzle, const FixedRules& rules) {
  for (int file = 0; file < puzzle.files; ++file) {
    for (int rank = 0; rank < puzzle.ranks; ++rank) {
      Spot& spot = spots_[place_of({file, rank})];
      const Square square{file, rank};
      spot.blocked = false;
      spot.ends = (!puzzle.end || square == *puzzle.end) &&
                  (!puzzle.end_beside || are_neighbours(square, *puzzle.end_beside));
    }
  }
  for (const Man& man : puzzle.men) {
    if (man.piece.color == Color::white) {
      start_ = place_of(man.square);
      mover_ = man.piece.role;
    } else {
      spots_[place_of(man.square)].blocked = true;
    }
  }
  if (!rules.clears_targets) return;
  for (const Square target : puzzle.targets) spots_[place_of(target)].blocked = false;
}

void Terrain::mark_attacks(const Puzzle& puzzle) {
  const auto avoid = [this](int place) { spots_[place].avoided = true; };
  for (const Man& man : puzzle.men) {
    const int place = place_of(man.square);
    if (!is_blocked(place)) continue;
    for (const chess::Step step : steps_of(man.piece.role)) {
      follow(place, offset_of(step), is_slider(man.piece.role), avoid);
    }
  }
}

void Terrain::mark_goals(const Puzzle& puzzle, const FixedRules& rules) {
  Targets target = 1;
  for (const Square square : puzzle.targets) {
    for (const chess::Step step : rules.stops) {
      const Square stop{square.file + step.files, square.rank + step.ranks};
      if (is_on_board(puzzle, stop)) spots_[place_of(stop)].targets |= target;
    }
    target <<= 1;
  }
}

}  // namespace mansuba::tour
