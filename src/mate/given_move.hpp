#pragma once

#include "mansuba/mate.hpp"

/// Searches that start from a legal move that someone has proposed.
namespace mansuba::mate {

/// As `solve`, but under `Options::first` it searches `likely_key` before any other move.
Result solve(const Position& position, const Options& options, const Budget& budget,
             std::optional<Move> likely_key);

/// Whether `move` mates within `moves`, itself included. Throws `OutOfBudget`.
bool mates_within(const Position& position, Move move, int moves, const Budget& budget);

}  // namespace mansuba::mate
