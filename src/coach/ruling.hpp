#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/meter.hpp"

/// Follows a puzzle move by move: what can be played, whether a move is right, and how best play
/// goes on. A call that searches throws `OutOfBudget`.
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

/// A solver's result, unless it is undecided.
template <class Result>
Result decided(Result result) {
  if (result.shortage) throw OutOfBudget{*result.shortage};
  return result;
}

}  // namespace mansuba::coach
