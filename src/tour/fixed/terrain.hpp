#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "chess/rays.hpp"
#include "mansuba/tour.hpp"
#include "tour/rules/rule_set.hpp"

namespace mansuba::tour {

/// A set of targets, by their place in a list.
using Targets = std::uint64_t;

/// What is left of `left` after a stop that does `done`.
constexpr Targets left_after(Targets left, Targets done, bool ordered) {
  if (!ordered) return left & ~done;
  while (left != 0 && has_bit(done, lowest_bit(left))) left &= left - 1;
  return left;
}

/// A fixed board as its one mover meets it. A place is a square's index in an array with a blocked
/// margin; places rise by file, then rank, which is the order that breaks ties.
class Terrain {
 public:
  /// The puzzle must have passed `validate`.
  Terrain(const Puzzle& puzzle, const FixedRules& rules);

  [[nodiscard]] int size() const { return static_cast<int>(spots_.size()); }
  [[nodiscard]] int place_of(Square square) const {
    return (square.file + margin_) * height_ + square.rank + margin_;
  }
  [[nodiscard]] Square square_at(int place) const {
    return {place / height_ - margin_, place % height_ - margin_};
  }

  [[nodiscard]] int start() const { return start_; }
  [[nodiscard]] Role mover() const { return mover_; }
  /// Whether the mover is an orthodox rider, all of whose moves lie on a few lines.
  [[nodiscard]] bool slides() const { return mover_ >= Role::bishop && mover_ <= Role::queen; }
  [[nodiscard]] bool is_blocked(int place) const { return spots_[place].blocked; }
  [[nodiscard]] bool may_stop(int place) const {
    return !spots_[place].blocked && !spots_[place].avoided;
  }
  [[nodiscard]] bool may_end(int place) const { return spots_[place].ends; }
  /// The targets that standing here does.
  [[nodiscard]] Targets done_at(int place) const { return spots_[place].targets; }

  struct Step {
    /// As a difference between places.
    int offset;
    bool rides;
  };
  /// The mover's. Each one's opposite is among them.
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

  /// Calls `visit` with each unblocked place that the mover reaches from `from`, avoided or not.
  template <class Visit>
  void for_each_reached(int from, Visit visit) const {
    for (const Step step : steps_) follow(from, step.offset, step.rides, visit);
  }

 private:
  struct Spot {
    Targets targets = 0;
    bool blocked = true;
    bool avoided = false;
    bool ends = false;
  };

  template <class Visit>
  void follow(int from, int step, bool repeat, Visit& visit) const {
    for (int to = from + step; !spots_[to].blocked; to += step) {
      visit(to);
      if (!repeat) break;
    }
  }

  [[nodiscard]] int offset_of(chess::Step step) const { return step.files * height_ + step.ranks; }
  void place_men(const Puzzle& puzzle, const FixedRules& rules);
  void mark_attacks(const Puzzle& puzzle);
  void mark_goals(const Puzzle& puzzle, const FixedRules& rules);

  int margin_;
  int height_;
  std::vector<Spot> spots_;
  std::vector<Step> steps_;
  int start_ = 0;
  Role mover_ = Role::none;
};

}  // namespace mansuba::tour
