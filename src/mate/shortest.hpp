#pragma once

#include "mansuba/mate.hpp"
#include "mate/strategy.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::mate {

/// Deepens a move at a time, and fills in the length, the keys and what is ruled out.
void find_shortest(const Position& position, int max_moves, search::ThreadPool& pool, Meter& meter,
                   Result& result);

/// The first moves that fail to exactly one defence, for a mate in `moves`.
std::vector<Try> find_tries(const Position& position, int moves, search::ThreadPool& pool);

/// Always the shortest mate. Its choices depend on the position alone, not on threads or the table.
class ShortestStrategy final : public Strategy {
 public:
  explicit ShortestStrategy(search::Searcher& searcher) : searcher_(searcher) {}

  int length(const chess::Board& board, int moves) override;
  Move move(const chess::Board& board, int length) override;

 private:
  search::Searcher& searcher_;
};

}  // namespace mansuba::mate
