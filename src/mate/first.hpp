#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "mate/hunter.hpp"
#include "mate/strategy.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::mate {

/// Finds any mate, by giving the hunt and the exact search turns. Only the exact search can say
/// that there is none. As a strategy it follows the proof that was found.
class FirstMate final : public Strategy {
 public:
  /// Progress is reported for `root` alone.
  FirstMate(const chess::Board& root, search::ThreadPool& pool, Meter& meter,
            std::size_t hunt_bytes);

  /// Whether there is a mate within `moves`. Raises `no_mate_within` as lengths are ruled out.
  bool find(const chess::Board& board, int moves, int& no_mate_within);
  /// The same by a short exact search, which gives nothing if it is not enough.
  std::optional<bool> find_quickly(const chess::Board& board, int moves, int& no_mate_within);
  /// The length of a mate by `key` within `moves`, or 0 if there is none.
  int length_by(const chess::Board& board, Move key, int moves);

  int length(const chess::Board& board, int moves) override {
    return proof(board, moves).mates_within;
  }
  Move move(const chess::Board& board, int length) override { return proof(board, length).move; }

 private:
  bool take_turns(std::size_t member, const chess::Board& board, int moves, int& no_mate_within);
  search::Bounds proof(const chess::Board& board, int moves);

  chess::Board root_;
  search::ThreadPool& pool_;
  Meter& meter_;
  std::size_t hunt_bytes_;
  std::vector<std::unique_ptr<Hunter>> hunters_;
};

}  // namespace mansuba::mate
