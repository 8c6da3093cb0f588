#include "tour/fixed/terrain.hpp"

#include "tour/fixed/strides.hpp"
#include "tour/squares.hpp"

namespace mansuba::tour {
namespace {

/// No stride leads past it. Only a fairy man's is longer than a knight's.
int margin_for(const Puzzle& puzzle) {
  const auto is_fairy_man = [](const Man& man) { return man.piece.role > Role::king; };
  return std::any_of(puzzle.men.begin(), puzzle.men.end(), is_fairy_man) ? 7 : 2;
}

}  // namespace

Terrain::Terrain(const Puzzle& puzzle, const FixedRules& rules)
    : margin_(margin_for(puzzle)),
      height_(puzzle.ranks + 2 * margin_),
      spots_(static_cast<std::size_t>(height_) * (puzzle.files + 2 * margin_)) {
  place_men(puzzle, rules);
  if (puzzle.avoid_attacked) mark_attacks(puzzle);
  mark_goals(puzzle, rules);
  steps_.reserve(8);
  for (const Stride& stride : strides_of(mover_))
    steps_.push_back({offset_of(stride.step), stride.rides});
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
    for (const Stride& stride : strides_of(man.piece.role))
      follow(place, offset_of(stride.step), stride.rides, avoid);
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
