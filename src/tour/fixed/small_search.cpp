#include "tour/fixed/small_search.hpp"

#include <memory>

#include "base/processor.hpp"
#include "tour/fixed/subset_block.hpp"

namespace mansuba::tour {
namespace {

/// Two groups of eight targets, a byte each. A target may be in both.
using Groups = std::uint16_t;

/// For one number of moves and each square, the subsets of each group that can be done from there.
using SmallLayer = std::array<std::array<SubsetBlock, 2>, 64>;

struct SmallSweep {
  const SmallBoard& board;
  const std::array<Groups, 64>& done_at;
  /// Null for the layer of no moves.
  const SmallLayer* previous;
  SmallLayer& next;
};

[[gnu::always_inline]] inline void fill_layer(const SmallSweep& sweep) {
  for (const int square : Bits(sweep.board.area)) {
    // The lowest bit is the empty subset.
    SubsetBlock first{{sweep.board.ends >> square & 1}};
    SubsetBlock second = first;
    if (sweep.previous != nullptr) {
      for (const int to : Bits(sweep.board.moves[square] | bit(square))) {
        first.words |= (*sweep.previous)[to][0].words;
        second.words |= (*sweep.previous)[to][1].words;
      }
    }
    for (const int target : Bits(sweep.done_at[square] & 0xFF)) first.grant(target);
    for (const int target : Bits(sweep.done_at[square] >> 8)) second.grant(target);
    sweep.next[square][0].words = first.words;
    sweep.next[square][1].words = second.words;
  }
}

void fill_layer_portably(const SmallSweep& sweep) { fill_layer(sweep); }

#if MANSUBA_X86_64
[[gnu::target("avx2")]]
#endif
void fill_layer_with_avx2(const SmallSweep& sweep) {
  fill_layer(sweep);
}

/// Depth-first search under a rising limit. A move is cut unless each group of targets alone could
/// still be done in time, which is sound because a route that does all targets does each group.
class SmallSearch {
 public:
  static constexpr int longest = 23;
  using Layers = std::array<SmallLayer, longest + 1>;

  SmallSearch(const SmallBoard& board, Meter& meter)
      : board_(board), meter_(meter), layers_(new Layers) {
    // The groups' 16 places are filled by going round the targets, those with the fewest stops
    // first.
    for (int place = 0; place < 2 * SubsetBlock::targets && board.target_count > 0; ++place) {
      all_ |= 1U << place;
      for (const int square : Bits(board.stops[place % board.target_count]))
        done_at_[square] |= 1U << place;
    }
  }

  std::optional<Route> run() {
    const bool use_avx2 = !meter_.budget().portable && has_avx2();
    for (int length = 0; length <= longest && tries_left_ > 0; ++length) {
      const SmallLayer* previous = length > 0 ? &(*layers_)[length - 1] : nullptr;
      const SmallSweep sweep{board_, done_at_, previous, (*layers_)[length]};
      (use_avx2 ? fill_layer_with_avx2 : fill_layer_portably)(sweep);
      meter_.tick(8);
      if (allows(board_.start, all_, length) && finishes(board_.start, all_, length))
        return route_of(length);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool allows(int square, unsigned left, int moves) const {
    const auto& [first, second] = (*layers_)[moves][square];
    return (static_cast<int>(first.has(left)) & static_cast<int>(second.has(left >> 8))) != 0;
  }

  /// For a state that `allows` accepts. With no moves left, it accepts only a finished tour.
  bool finishes(int square, unsigned left, int moves) {
    path_[moves] = square;
    if (moves == 0) return true;
    const std::uint32_t state = left << 16 | square << 8 | moves;
    std::uint32_t& failure = failures_[state * 0x9E3779B1 >> 23];
    if (failure == state || --tries_left_ <= 0) return false;
    chess::Bitboard allowed = 0;
    for (const int to : Bits(board_.moves[square]))
      allowed |= static_cast<chess::Bitboard>(allows(to, left & ~done_at_[to], moves - 1)) << to;
    for (const int to : Bits(allowed)) {
      if (finishes(to, left & ~done_at_[to], moves - 1)) return true;
      if (tries_left_ <= 0) return false;
    }
    failure = state;
    return false;
  }

  [[nodiscard]] Route route_of(int length) const {
    Route route(length);
    for (int left = length; left > 0; --left)
      route[length - left] = {SmallBoard::square_at(path_[left]),
                              SmallBoard::square_at(path_[left - 1])};
    return route;
  }

  const SmallBoard& board_;
  Meter& meter_;
  std::unique_ptr<Layers> layers_;
  std::array<Groups, 64> done_at_{};
  Groups all_ = 0;
  /// The square on the way with each number of moves left.
  std::array<int, longest + 1> path_{};
  /// States that cannot finish, by a hash of nine bits. A later one takes an earlier one's place.
  std::array<std::uint32_t, 512> failures_{};
  /// States that may still be expanded. So many take about as long as the general search, which
  /// then takes over.
  int tries_left_ = 2000;
};

}  // namespace

std::optional<Route> search_small_board(const SmallBoard& board, Meter& meter) {
  if (meter.spare_bytes() < sizeof(SmallSearch::Layers)) return std::nullopt;
  return SmallSearch(board, meter).run();
}

}  // namespace mansuba::tour
