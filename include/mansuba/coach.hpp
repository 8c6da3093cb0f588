// Example, with <mansuba/notation.hpp>:
//   const Position position = parse_fen("kbK5/pp6/1P6/8/8/8/8/R7");
//   const coach::ChessGame game(position, problem::parse_stipulation("#2"));
//   assert(game.judge(parse_move(position, "Ra6")).outcome == coach::Outcome::right);
//   assert(game.judge(parse_move(position, "Ra5")).reason.starts_with("Ra5 is met by"));
#pragma once

#include <memory>

#include "mansuba/model.hpp"

namespace mansuba::tour {
class Referee;
}

/// Follows a puzzle move by move: what can be played, whether a move is right, and how best play
/// goes on. A call that searches throws `OutOfBudget`, and `play` throws `InputError` for a move
/// that is not possible.
namespace mansuba::coach {

enum class Outcome : std::uint8_t {
  /// The man cannot move so. That is a slip of the hand, and no wrong idea.
  impossible,
  wrong,
  /// The puzzle can still be solved in time.
  right,
  solved
};

template <class Move>
struct Ruling {
  Outcome outcome = Outcome::right;
  /// Sentences, for a move that is impossible or wrong.
  std::string reason{};
  /// The opponent's best defence to a right move, or the refutation of a wrong one.
  std::optional<Move> reply{};
};

/// In direct, self and reflex play the pupil is the attacker. In help and series play the pupil
/// moves both sides. Copies share one search and its budget, so they must stay on one thread.
class ChessGame {
 public:
  /// With `first`, a mate is followed along any forced line, which is far quicker for a long one.
  ChessGame(const Position& start, const problem::Stipulation& stipulation,
            const Budget& budget = {}, bool first = false);
  /// For any part that has no `error`, orthodox or fairy.
  explicit ChessGame(const problem::Part& part, const Budget& budget = {}, bool first = false);

  [[nodiscard]] Setup setup() const;
  [[nodiscard]] const problem::Line& played() const { return played_; }
  /// Whether the opponent is to move, and tries to spoil the solution.
  [[nodiscard]] bool is_defence_due() const;
  /// Near the end of a series they may be of both sides.
  [[nodiscard]] std::vector<problem::Step> possible_moves() const;
  /// The side that is not to move may play too, as it does in set play.
  void play(Move move);

  [[nodiscard]] Ruling<Move> judge(Move move) const;
  /// The quickest play against the longest defence, to the end. After an attack that fails, only
  /// its refutation. Empty when the solution has been missed.
  [[nodiscard]] std::vector<Move> best_play() const;

 private:
  struct Table;

  std::shared_ptr<Table> table_;
  problem::Line played_;
};

class TourGame {
 public:
  /// Throws `InputError` for a puzzle that makes no sense under its rules.
  explicit TourGame(const tour::Puzzle& puzzle);

  /// The men as they stand, and the targets that are left.
  [[nodiscard]] tour::Puzzle rest() const;
  [[nodiscard]] std::string san(const tour::Move& move) const;
  /// Also those that the rules forbid, so that a list of them gives nothing away.
  [[nodiscard]] std::vector<tour::Move> possible_moves() const;
  void play(const tour::Move& move);

  /// `length` is that of the shortest route from the start.
  [[nodiscard]] Ruling<tour::Move> judge(const tour::Move& move, std::size_t length,
                                         const Budget& budget) const;
  /// A shortest route on from here, if there is one.
  [[nodiscard]] std::optional<tour::Route> best_play(const Budget& budget) const;

 private:
  std::shared_ptr<const tour::Referee> referee_;
  std::size_t moves_ = 0;
};

struct Step {
  walk::Cell from;
  walk::Cell to;

  friend bool operator==(const Step&, const Step&) = default;
};

std::vector<Step> steps_of(const walk::Walk& walk);

/// Any walk with the least toll is right, however long.
class WalkGame {
 public:
  /// Both must outlive it, and every kind on the grid has a toll.
  WalkGame(const walk::Grid& grid, const walk::Rules& rules) : grid_(grid), rules_(rules) {}

  /// Nothing until the first step has chosen a king.
  [[nodiscard]] const std::optional<walk::Walk>& so_far() const { return walk_; }
  [[nodiscard]] std::vector<Step> possible_moves() const;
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
