#pragma once

#include "mansuba/mate.hpp"
#include "mate/choices.hpp"
#include "mate/first.hpp"

namespace mansuba::mate {

/// Owns the table and the threads, so that related questions share what has been proved. One
/// budget, which must outlive it, covers them all. One side must be the attacker throughout, and
/// the first call's options divide the memory.
class Solver {
 public:
  explicit Solver(const Budget& budget) : meter_(budget) {}

  /// As the free `solve`. Under `Options::first`, `likely_key` is searched before any other move.
  Result solve(const Position& position, const Options& options,
               std::optional<Move> likely_key = {});

  /// After `solve`: whether a legal `move` mates within `moves`, itself included. Throws
  /// `OutOfBudget`.
  bool mates_within(const Position& position, Move move, int moves);

  /// After `solve` has given `tree`, without `Options::first`. Throws `OutOfBudget`.
  Choices choices_in(const Position& position, const Tree& tree) {
    return {position, tree, pool_->searcher(), meter_};
  }

 private:
  void prepare(const Position& position, const Options& options);
  void prove(const Position& position, const Options& options, std::optional<Move> likely_key,
             Result& result);

  Meter meter_;
  std::optional<search::ThreadPool> pool_;
  std::optional<FirstMate> first_;
};

}  // namespace mansuba::mate
