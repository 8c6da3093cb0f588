#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mansuba/budget.hpp"
#include "mansuba/position.hpp"

/// Forced mates by the side to move. As in chess problems, the fifty-move rule and repetition do
/// not apply. Lengths count the attacker's moves.
namespace mansuba::mate {

inline constexpr int longest_mate = 120;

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
  /// The length of the mate, or 0 when none was found.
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
};

/// The shortest mate and all its keys. Exponential in the length. A full hash table slows the
/// search but does not end it. Throws `InputError` for options out of range. Threads may share the
/// arguments.
Result solve(const Position& position, const Options& options = {}, const Budget& budget = {});

/// Every move that mates at once, sorted as UCI strings. Constant time; safe on any thread.
std::vector<Move> mating_moves(const Position& position);

}  // namespace mansuba::mate
