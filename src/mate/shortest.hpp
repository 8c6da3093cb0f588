#pragma once

#include "endgame/oracle.hpp"
#include "mansuba/mate.hpp"
#include "mate/strategy.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::mate {

/// Deepens a move at a time, and fills in the length, the keys and what is ruled out. With
/// `wants_slower_keys`, the longest length is worth searching even after a shorter mate.
void find_shortest(const Position& position, int max_moves, bool wants_slower_keys,
                   search::ThreadPool& pool, Meter& meter, Result& result);

/// The same for the side that gets mated: the length, the defences that last that long, and what is
/// ruled out. Says whether it is mated. It must have a move.
bool find_longest_defences(const Position& position, int max_moves, search::ThreadPool& pool,
                           Meter& meter, Defeat& defeat);

/// Always the shortest mate. Its choices depend on the position alone, not on threads or the table.
class ShortestStrategy final : public Strategy {
 public:
  ShortestStrategy(search::Searcher& searcher, endgame::Oracle& oracle)
      : searcher_(searcher), oracle_(oracle) {}

  int length(const chess::Board& board, int moves) override;
  Move move(const chess::Board& board, int length) override;

 private:
  search::Searcher& searcher_;
  endgame::Oracle& oracle_;
};

}  // namespace mansuba::mate
