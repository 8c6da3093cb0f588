#pragma once

#include "help/backward.hpp"
#include "mate/game.hpp"
#include "problem/forward_lines.hpp"

namespace mansuba::problem {

/// Finds all lines of help or series play by whichever method is quicker in that position. The
/// search from finales nearly always is. The search of all moves wins where the men are locked in,
/// or where solutions abound. So it gets short turns, in which it is timed on ever longer play, and
/// long ones once its growth says that it would finish first.
class Race {
 public:
  Race(const Work& work, LineGraph& graph, const chess::Board& board,
       const Stipulation& stipulation);

  /// `root` is set at once. Calls are quickest if each asks for more plies than the last.
  void add_lines(int plies, NodeId& root);

 private:
  /// The nodes that each method has spent on the present length.
  struct Spent {
    std::uint64_t backward = 0;
    std::uint64_t forward = 0;
  };

  void take_turns(NodeId root, int plies);
  /// Says whether it finished.
  bool take_forward_turn(NodeId root, int plies, Spent spent);
  /// The nodes that the search of all moves should need, if that is few enough to be worth trying.
  [[nodiscard]] std::optional<std::uint64_t> forward_forecast(int plies, Spent spent) const;

  const Work& work_;
  LineGraph& graph_;
  ForwardLines<mate::Game> forward_;
  chess::Board board_;
  std::optional<help::BackwardSolver> backward_;
  std::atomic<std::uint64_t> lines_found_ = 0;
  int last_plies_ = 0;
  /// The search of all moves finished the last length first.
  bool forward_leads_ = false;
  /// The shorter play that it is being timed on, and its nodes so far.
  int trial_plies_ = 0;
  double trial_cost_ = 0;
  /// The nodes of the last trial that it finished, and their ratio to those of the one before.
  double last_cost_ = 1;
  double growth_ = 30;
};

}  // namespace mansuba::problem
