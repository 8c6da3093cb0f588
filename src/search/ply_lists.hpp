#pragma once

#include <memory>
#include <vector>

namespace mansuba::search {

/// A list of moves for each ply of a recursive search, off the stack. The plies left fall along a
/// line, so no two nodes on it share a list.
template <class List>
class PlyLists {
 public:
  List& at(std::size_t plies_left) {
    if (plies_left >= lists_.size()) lists_.resize(plies_left + 1);
    if (!lists_[plies_left]) lists_[plies_left] = std::make_unique<List>();
    return *lists_[plies_left];
  }

 private:
  std::vector<std::unique_ptr<List>> lists_;
};

}  // namespace mansuba::search
