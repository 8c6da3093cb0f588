#pragma once

#include <vector>

#include "coach/ruling.hpp"
#include "mansuba/walk.hpp"

namespace mansuba::coach {

struct Step {
  walk::Cell from;
  walk::Cell to;

  friend bool operator==(const Step&, const Step&) = default;
};

std::vector<Step> steps_of(const walk::Walk& walk);

/// A walk after some steps. Any walk with the least toll is right, however long.
class WalkGame {
 public:
  /// Both must outlive it, and every kind on the grid has a toll.
  WalkGame(const walk::Grid& grid, const walk::Rules& rules) : grid_(grid), rules_(rules) {}

  /// Nothing until the first step has chosen a king.
  [[nodiscard]] const std::optional<walk::Walk>& so_far() const { return walk_; }

  [[nodiscard]] std::vector<Step> possible_moves() const;
  /// Throws `InputError` for a step that is not possible.
  void play(Step step);

  /// `toll` is the least from the start.
  [[nodiscard]] Ruling<Step> judge(Step step, std::int64_t toll, const Budget& budget) const;
  /// A cheapest way on from here, whatever the lives, if there is one. Its toll is what is still to
  /// be paid.
  [[nodiscard]] std::optional<walk::Walk> best_play(const Budget& budget) const;

 private:
  [[nodiscard]] bool is_on_grid(walk::Cell cell) const;
  [[nodiscard]] bool is_walker(walk::Cell cell) const;
  [[nodiscard]] std::optional<std::string> impossibility(Step step) const;

  const walk::Grid& grid_;
  const walk::Rules& rules_;
  std::optional<walk::Walk> walk_;
  walk::Cell last_;
};

}  // namespace mansuba::coach
