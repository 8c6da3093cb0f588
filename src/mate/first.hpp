#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "mansuba/mate.hpp"
#include "mate/selective_search.hpp"
#include "mate/strategy.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::mate {

/// Finds any mate, by giving the selective searches and the exact search turns. Only the exact
/// search can say that there is none. As a strategy it follows the proof that was found.
class FirstMate final : public Strategy {
 public:
  /// Progress is reported for `root` alone. There is an oracle for each of the pool's searchers.
  /// The selective searches take up to `selective_bytes` of `memory`.
  FirstMate(const chess::Board& root, search::ThreadPool& pool,
            std::deque<endgame::Oracle>& oracles, Meter& meter, std::size_t selective_bytes,
            MemoryPool& memory);

  /// Whether there is a mate within `moves`. Raises `no_mate_within` as lengths are ruled out.
  bool find(const chess::Board& board, int moves, int& no_mate_within);
  /// The same with one key and its length, trying `likely_key` before any other move.
  void find_key(const chess::Board& board, int moves, std::optional<Move> likely_key,
                Result& result);
  /// Whether the side to move gets mated within `moves`. Fills in the length and what is ruled out.
  bool find_defeat(const chess::Board& board, int moves, Defeat& defeat);

  int length(const chess::Board& board, int moves) override {
    return proof(board, moves).mates_within;
  }
  Move move(const chess::Board& board, int length) override;
  void tighten(const chess::Board& board, Move move, int length) override;

 private:
  /// Each thread has its own pair.
  struct SelectiveSearches {
    std::unique_ptr<SelectiveSearch> widening;
    std::unique_ptr<SelectiveSearch> proof_numbers;
  };

  std::optional<bool> find_quickly(const chess::Board& board, int moves, int& no_mate_within);
  bool take_turns(std::size_t member, const chess::Board& board, int moves, int& no_mate_within);
  search::Bounds proof(const chess::Board& board, int moves);

  chess::Board root_;
  search::ThreadPool& pool_;
  std::deque<endgame::Oracle>& oracles_;
  Meter& meter_;
  MemoryPool memory_;
  std::vector<SelectiveSearches> selective_;
};

}  // namespace mansuba::mate
