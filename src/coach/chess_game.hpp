#pragma once

#include <vector>

#include "coach/ruling.hpp"
#include "mansuba/problem.hpp"

namespace mansuba::coach {

/// A mate or a composed problem after some moves. In direct, self and reflex play the pupil is the
/// attacker. In help and series play the pupil moves both sides.
class ChessGame {
 public:
  /// With `first`, a mate is followed along any forced line, which is far quicker for a long one.
  ChessGame(const Position& start, const problem::Stipulation& stipulation, bool first = false)
      : start_(start), position_(start), stipulation_(stipulation), first_(first) {}

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const std::vector<Move>& played() const { return played_; }
  /// Whether the opponent is to move, and tries to spoil the solution.
  [[nodiscard]] bool is_defence_due() const;

  /// Near the end of a series they may be of both sides.
  [[nodiscard]] std::vector<Move> possible_moves() const;
  /// The side that is not to move may play too, as it does in set play. Throws `InputError`.
  void play(Move move);

  [[nodiscard]] Ruling<Move> judge(Move move, const Budget& budget) const;
  /// The quickest play against the longest defence, to the end. After an attack that fails, only
  /// its refutation. Empty when the solution has been missed.
  [[nodiscard]] std::vector<Move> best_play(const Budget& budget) const;

 private:
  /// With so many plies more or fewer than are left.
  [[nodiscard]] problem::Stipulation rest(int more_plies = 0) const;
  [[nodiscard]] std::string why_not_the_end(const std::string& name) const;
  [[nodiscard]] Ruling<Move> judge_attack(const std::string& name, const Budget& budget) const;
  [[nodiscard]] Ruling<Move> judge_help(const std::string& name, const Budget& budget) const;
  /// The first way on to the goal, if the moves played start a solution.
  [[nodiscard]] std::optional<std::vector<Move>> rest_of_solution(const Budget& budget) const;

  Position start_;
  Position position_;
  problem::Stipulation stipulation_;
  bool first_;
  std::vector<Move> played_;
  /// Set play leaves out the first ply.
  int plies_used_ = 0;
};

}  // namespace mansuba::coach
