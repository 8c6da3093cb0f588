#pragma once

#include <optional>

#include "chess/legality.hpp"
#include "mansuba/problem.hpp"

/// Recognisers of themes, in orthodox chess. "White" is the side with White's role.
namespace mansuba::themes {

using chess::Bitboard;
using chess::Board;
using Moves = std::vector<Move>;
/// The lines that show a theme, each from the start of the play. None if it is not shown.
using Lines = std::vector<Moves>;

bool has(const Moves& moves, Move move);

struct Defence {
  Move move;
  Board after;
  /// White's quickest. None for a refutation, or in set play where nothing is set.
  Moves answers;
  /// How many of the threats still work.
  std::size_t threats_left;

  [[nodiscard]] bool parries() const { return threats_left == 0; }
  /// It parries every threat, and has exactly one answer.
  [[nodiscard]] bool is_variation() const { return parries() && answers.size() == 1; }
};

/// The set play, or the play after a try or the key.
struct Phase {
  /// Empty in set play.
  Moves first;
  /// With Black to move.
  Board board;
  Moves threats{};
  std::vector<Defence> defences{};

  [[nodiscard]] const Defence* defence(Move move) const;
  [[nodiscard]] std::vector<const Defence*> variations() const;
  /// The first move, and then these.
  [[nodiscard]] Moves line(const Moves& moves) const;
  /// The first move, the defence, and its first answer.
  [[nodiscard]] Moves line(const Defence& defence) const;
};

/// One way through the solution, to its end.
struct Trace {
  Moves moves{};
  /// Before each move with its side to move, and after the last.
  std::vector<Board> boards{};
  bool has_threat = false;
  /// White had a choice somewhere after the key.
  bool has_dual = false;
  /// It goes through a defence that parries no threat.
  bool is_idle = false;

  [[nodiscard]] Color mover(std::size_t ply) const { return boards[ply].turn; }
  [[nodiscard]] Role role(std::size_t ply) const {
    return chess::piece_at(boards[ply], moves[ply].from).role;
  }
  /// Where the man that makes this move stood at the start.
  [[nodiscard]] int home_of_mover(std::size_t ply) const { return home_of(moves[ply].from, ply); }
  [[nodiscard]] int home_of(int square, std::size_t ply) const;
};

/// All that one solution has to show.
struct Play {
  Board diagram;
  problem::Stipulation stipulation;
  Color white;
  /// In direct and self play. The set play and the tries are there up to three moves.
  std::optional<Phase> key{};
  std::optional<Phase> set{};
  std::vector<Phase> tries{};
  std::vector<Trace> traces{};
  /// Of all solutions.
  Moves keys{};

  [[nodiscard]] Color black() const { return opponent(white); }
  /// Whether it has a key, and is a direct mate of two moves or up to so many.
  [[nodiscard]] bool is_mate_in(int most) const {
    return key && is_direct_mate(stipulation) && stipulation.plies >= 3 &&
           stipulation.plies < 2 * most;
  }
  /// Whether a move is chosen to solve the problem, and is not just any defence.
  [[nodiscard]] bool is_chosen(const Trace& trace, std::size_t ply) const {
    return !is_forced(stipulation) || trace.mover(ply) == white;
  }
  /// The set play, the tries and the key.
  [[nodiscard]] std::vector<const Phase*> phases() const;
  /// Those of the two that it has.
  [[nodiscard]] std::vector<const Phase*> key_and_set() const;
  /// Those without a dual or an idle defence.
  [[nodiscard]] std::vector<const Trace*> clean_traces() const;
};

/// One for each key of a solution that has its graph, or one for all of help and series play. A
/// `main_line` counts as a trace where the graph stops short.
std::vector<Play> plays_of(const Board& start, const problem::Stipulation& stipulation,
                           const problem::Solution& solution, const Moves& main_line);

}  // namespace mansuba::themes
