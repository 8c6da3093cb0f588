#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mansuba/budget.hpp"
#include "mansuba/error.hpp"
#include "mansuba/piece.hpp"

namespace mansuba::tour {

inline constexpr int max_side = 26;
inline constexpr std::size_t max_targets = 64;

/// Counted from 0 at a1.
struct Square {
  int file = 0;
  int rank = 0;

  friend bool operator==(const Square&, const Square&) = default;
};

struct Man {
  Square square;
  Piece piece;
};

struct Move {
  Square from;
  Square to;
  Role promotion = Role::none;

  friend bool operator==(const Move&, const Move&) = default;
};

using Route = std::vector<Move>;

enum class Rules : std::uint8_t {
  visit,  ///< One mover stands next to each target.
  land,   ///< One mover stands on each target.
};

/// Only White moves.
struct Puzzle {
  int files = 8;
  int ranks = 8;
  std::vector<Man> men{};
  Rules rules = Rules::visit;
  std::vector<Square> targets{};
  /// The last square.
  std::optional<Square> end{};
  /// The last square is next to this one.
  std::optional<Square> end_beside{};
  /// The mover may not stop where a black man attacks.
  bool avoid_attacked = false;
};

struct Result {
  Status status = Status::none;
  /// When solved, the first shortest route. When undecided, the best found, if any.
  std::optional<Route> solution;
  /// No route is shorter.
  int lower_bound = 0;
  /// When there is no route: why, as a sentence, and the targets or end that are out of reach.
  std::string reason;
  std::vector<Square> unreachable;
  std::optional<Shortage> shortage;
};

/// The shortest route that is first when moves are compared by from-square, to-square (each by
/// file, then rank) and promotion letter. At worst exponential in the targets. Throws `InputError`
/// for a puzzle that makes no sense under its rules. Threads may share the arguments.
Result solve(const Puzzle& puzzle, const Budget& budget = {});

}  // namespace mansuba::tour
