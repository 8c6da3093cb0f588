#pragma once

#include <vector>

#include "search/thread_pool.hpp"
#include "self/searcher.hpp"

namespace mansuba::self {

/// Finds one key by taking turns among narrow searches and the exact one, each turn longer than the
/// last. The pool holds `self::Searcher`s.
class FirstKey {
 public:
  explicit FirstKey(search::ThreadPool& pool) : pool_(pool) {}

  /// A move that wins within `moves`, or `no_move` when there is none.
  Move find(const chess::Board& board, int moves);

  struct Play {
    /// Within which every defence is proved to lose.
    int moves;
    /// From the key to the goal, with the defences that take longest to meet.
    std::vector<Move> line;
  };

  /// For the key that was found.
  Play play_after(chess::Board board, Move key, int moves, const problem::Stipulation& stipulation);

 private:
  Searcher& searcher(std::size_t member = 0) {
    return static_cast<Searcher&>(pool_.searcher(member));
  }

  Searcher::Win win_after(const chess::Board& board, int moves);

  search::ThreadPool& pool_;
  /// The one in which the key was proved.
  Scope scope_;
};

}  // namespace mansuba::self
