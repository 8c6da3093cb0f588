// Example, with <mansuba/notation.hpp>:
//   const Position position = parse_fen("kbK5/pp6/1P6/8/8/8/8/R7 w - -");
//   const mate::Result result = mate::solve(position, {.max_moves = 3});
//   assert(result.status == Status::solved && result.moves == 2);
//   assert(to_san(position, result.keys[0]) == "Ra6");
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mansuba/budget.hpp"
#include "mansuba/position.hpp"

/// Forced mates by the side to move. As in chess problems, the fifty-move rule and repetition do
/// not apply. Lengths count the attacker's moves.
namespace mansuba::mate {

inline constexpr int longest_mate = 250;

struct Options {
  /// From 1 to `longest_mate`.
  int max_moves = 5;
  /// Stop at any proved mate, which is far quicker for long ones.
  bool first = false;
  bool tree = false;
  bool tries = false;
};

struct Variation;

/// An attacker's move, and every legal defence to it; none when the move mates.
struct Tree {
  Move move{};
  std::vector<Variation> variations;
  /// What would follow if the defender could pass: one tree, or none. Not sought with `first`.
  std::vector<Tree> threat;
};

struct Variation {
  Move defence{};
  Tree answer;
};

/// A first move that fails to exactly one defence.
struct Try {
  Move move;
  Move refutation;
};

struct Result {
  Status status = Status::none;
  /// The length of the mate, or 0 when none was found. An upper bound unless `shortest`.
  int moves = 0;
  /// Whether no shorter mate exists. Always so for a mate found without `first`.
  bool shortest = false;
  /// Every first move that mates in `moves`, sorted as UCI strings. With `first` just one, and when
  /// undecided those found so far.
  std::vector<Move> keys;
  /// A main line with the longest defence, for the first key.
  std::vector<Move> solution;
  /// Proved: there is no mate in this many moves or fewer.
  int no_mate_within = 0;
  /// For the first key.
  std::optional<Tree> tree;
  /// For a mate in `moves`, or in `max_moves` when there is none.
  std::vector<Try> tries;

  /// With one thread, the same in every run of one release.
  std::uint64_t nodes = 0;
  std::optional<Shortage> shortage;
  /// Proved: there is no mate of any length. It is known from the material, or from an endgame
  /// table when `max_moves` is above 5 for up to four men, or above 10 for five.
  bool never = false;
};

/// Whether the side to move gets mated. Lengths count its opponent's moves.
struct Defeat {
  /// `solved` when it does.
  Status status = Status::none;
  /// The length of the mate. It is 0 when none was found, and for a side that is mated already.
  int moves = 0;
  bool shortest = false;
  /// Every move that lasts that long, sorted as UCI strings. With `first`, that of the main line.
  std::vector<Move> defences{};
  /// A main line, from the first defence on.
  std::vector<Move> solution{};
  /// Proved: it is not mated in this many moves or fewer.
  int not_mated_within = 0;
  /// Proved: it is not mated in any number of moves.
  bool never = false;
  /// With `tree`, the answer to each of its moves.
  std::optional<std::vector<Variation>> variations{};

  std::uint64_t nodes = 0;
  std::optional<Shortage> shortage{};
};

struct AnalysisLimits {
  /// Only a mate this short is wanted, and little is spent on shortening it.
  std::optional<int> moves{};
  std::optional<std::uint64_t> nodes{};
  /// The only first moves that count, which must be legal; empty for all.
  std::vector<Move> first_moves{};
  /// How many first moves are wanted, each with its own line.
  std::size_t lines = 1;
};

/// A proved mate of either side, from `Session::analyse`.
struct Evaluation {
  /// Whether it is the side to move that gets mated.
  bool is_mated = false;
  int moves = 0;
  /// From the side to move's first move to the mate.
  std::vector<Move> line{};
  /// Among the lines that are wanted, from 0 for the best.
  std::size_t rank = 0;
};

using Evaluated = std::function<void(const Evaluation&, std::uint64_t nodes)>;

/// The shortest mate and all its keys. Exponential in the length. A full hash table slows the
/// search but does not end it. Endgame tables are computed, within the budget, when they pay.
/// Throws `InputError` for options out of range. Threads may share the arguments.
Result solve(const Position& position, const Options& options = {}, const Budget& budget = {});

/// The same question for the opponent of the side to move. It takes no notice of `tries`.
Defeat solve_mated(const Position& position, const Options& options = {},
                   const Budget& budget = {});

/// Every move that mates at once, sorted as UCI strings. Constant time; safe on any thread.
std::vector<Move> mating_moves(const Position& position);

}  // namespace mansuba::mate
