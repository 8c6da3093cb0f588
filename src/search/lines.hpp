#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "search/table.hpp"

/// What the searches of every line share, in help, helpself and series play.
namespace mansuba::search {

/// Whether a line of up to `plies` goes on from a position. Unless the table knows, `search` says;
/// it is told how many plies are known to be too few. Sound because the side to move fixes whose
/// turn is last, and a line that fits in n plies fits in more.
template <class Search>
bool has_line(Table& table, const Key& key, int plies, const Search& search) {
  const Bounds known = table.find(key);
  if (known.mates_within <= plies || known.fails_within >= plies)
    return known.mates_within <= plies;
  const bool succeeds = search(known.fails_within);
  table.record(key, succeeds ? Bounds::mate(plies) : Bounds::failure(plies));
  return succeeds;
}

/// The positions one move on. All are listed first, so that the table is read from memory while
/// the others are searched.
template <class Board>
class Stages {
 public:
  void clear() { stages_.clear(); }
  void add(const Board& board, const Key& key, const Table& table) {
    table.prefetch(stages_.emplace_back(board, key).second);
  }
  [[nodiscard]] std::size_t size() const { return stages_.size(); }

  template <class Test>
  [[nodiscard]] bool any(const Test& succeeds) const {
    return std::any_of(stages_.begin(), stages_.end(),
                       [&](const auto& stage) { return succeeds(stage.first, stage.second); });
  }

 private:
  std::vector<std::pair<Board, Key>> stages_;
};

}  // namespace mansuba::search
