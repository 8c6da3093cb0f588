#pragma once

#include <algorithm>
#include <array>

#include "chess/generate.hpp"

/// Guesses at which move to try first. A bad guess costs time and nothing else.
namespace mansuba::search {

struct RankedMove {
  Move move;
  int cost;
};

/// Several kilobytes, so a recursive search keeps these off the stack.
class RankedMoves {
 public:
  void clear() { size_ = 0; }
  void push_back(Move move, int cost) { moves_[size_++] = {move, cost}; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  RankedMove* begin() { return moves_.data(); }
  RankedMove* end() { return moves_.data() + size_; }

  /// The cheapest move after the first `taken`. The first usually ends the search, so sorting all
  /// of them would be wasted.
  Move select(std::size_t taken) {
    const auto cheaper = [](const RankedMove& a, const RankedMove& b) { return a.cost < b.cost; };
    std::iter_swap(begin() + taken, std::min_element(begin() + taken, end(), cheaper));
    return moves_[taken].move;
  }

 private:
  std::size_t size_ = 0;
  std::array<RankedMove, chess::max_moves> moves_;
};

/// Sorted, with the moves that leave the fewest replies first.
template <class Cpu>
void rank_attacks(const chess::Board& board, Move killer, RankedMoves& ranked) {
  Cpu::run([&] {
    ranked.clear();
    for (const Move move : chess::legal_moves<Cpu>(board)) {
      const int replies = chess::count_moves<Cpu>(chess::play(board, move));
      ranked.push_back(move,
                       (move == killer ? std::min(replies, 2) : replies) * int{chess::max_moves} +
                           static_cast<int>(ranked.size()));
    }
    std::sort(ranked.begin(), ranked.end(),
              [](const RankedMove& a, const RankedMove& b) { return a.cost < b.cost; });
  });
}

}  // namespace mansuba::search
