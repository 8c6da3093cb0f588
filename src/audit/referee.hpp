#pragma once

#include "mansuba/model.hpp"
#include "problem/engine.hpp"

namespace mansuba::audit {

/// The one judge of a line, whoever gives it: a record, a pupil or `--try`. The calls that search
/// throw `OutOfBudget` and `std::bad_alloc`.
class Referee {
 public:
  /// Where a line has come to.
  struct Point {
    problem::Search::Place place = 0;
    /// The plies used, with those that were passed.
    int ply = 0;
    /// In help and series play: what is left of the solutions.
    problem::NodeId node = problem::no_play;
  };

  /// Why a move spoils the solution, as in "is met by a6, and then there is no mate in 1".
  struct Objection {
    std::string reason;
    std::optional<Move> refutation{};
  };

  /// The stipulation's plies are counted from the part's position, and in forced play `attacker`
  /// must be the search's. Help and series play is judged by its `solution`.
  Referee(problem::Search& search, const problem::Stipulation& stipulation, Color starter,
          Color attacker, const problem::Solution& solution)
      : search_(search),
        stipulation_(stipulation),
        starter_(starter),
        attacker_(attacker),
        solution_(solution) {}

  [[nodiscard]] const problem::Stipulation& stipulation() const { return stipulation_; }
  [[nodiscard]] Color starter() const { return starter_; }
  /// Whether `mover` may play anything, without spoiling the solution.
  [[nodiscard]] bool defends(Color mover) const {
    return is_forced(stipulation_) && mover != attacker_;
  }
  [[nodiscard]] Point start() const { return {.node = solution_.play}; }
  [[nodiscard]] Color mover_at(const Point& point) const {
    return stipulation_.series || point.ply % 2 == 0 ? starter_ : opponent(starter_);
  }
  [[nodiscard]] int plies_left(const Point& point) const { return stipulation_.plies - point.ply; }

  /// The moves that the rules leave `mover`, whoever's turn it is.
  [[nodiscard]] std::vector<problem::Step> moves(const Point& point, Color mover,
                                                 std::optional<Square> to = {}) const;
  /// Those of them that `word` may mean. Nothing for a word that is no move.
  [[nodiscard]] std::optional<std::vector<problem::Step>> read(const Point& point, Color mover,
                                                               std::string_view word,
                                                               const Language& language) const;
  Point after(const Point& point, const problem::Step& step);

  /// Whether the goal has been reached, or still will be in time.
  bool holds(const Point& point);
  /// The same, for a line that goes on. A proof game shows by its end whether it was right, so it
  /// needs no finished search.
  bool may_hold(const Point& point) {
    return is_open_game() && point.node != problem::goal_reached ? plies_left(point) > 0
                                                                 : holds(point);
  }
  /// For the `step` that has led to a point that does not hold.
  Objection objection_to(const problem::Step& step, const Point& point);

 private:
  [[nodiscard]] bool is_open_game() const {
    return is_proof_game(stipulation_) && solution_.shortage;
  }
  Objection objection_in_study(const problem::Step& step, const Point& point);
  [[nodiscard]] std::optional<std::vector<problem::Step>> read_fairy(
      const Point& point, Color mover, std::string_view word, const Language& language) const;

  problem::Search& search_;
  problem::Stipulation stipulation_;
  Color starter_;
  Color attacker_;
  const problem::Solution& solution_;
};

}  // namespace mansuba::audit
