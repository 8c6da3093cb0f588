#include "tour/fixed/small_search.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "base/processor.hpp"
#include "chess/tables.hpp"

namespace mansuba::tour {
namespace {

using chess::Bitboard;

/// The targets are put in four groups of six. A target may be in several.
constexpr int group_count = 4;
constexpr int group_size = 6;
/// Some of the targets: a byte for each group.
using Left = std::uint32_t;

/// A word for each group, with a bit for each of its subsets.
struct alignas(32) Subsets {
  using Words = std::uint64_t __attribute__((vector_size(8 * group_count)));
  Words words;
};

/// For one number of moves and each square, the subsets that can be done from there.
using SmallLayer = std::array<Subsets, 64>;

/// What makes one layer from the last, as flat lists. A loop for each square would mispredict its
/// end each time, which costs more than its work.
struct SmallSweep {
  static constexpr int directions = 4;

  /// A square, and in each direction the first square of the open line through it.
  struct Crossing {
    std::uint8_t square;
    std::array<std::uint8_t, directions> lines;
  };
  struct Stop {
    std::uint8_t square;
    std::uint8_t target;
  };
  /// In each group: the subsets without the target, and how far it is to the same ones with it.
  struct Target {
    Subsets without;
    Subsets distance;
  };

  const SmallBoard* board = nullptr;
  /// A slider has one for each square, in order. A king or knight has none.
  std::size_t crossing_count = 0;
  std::size_t stop_count = 0;
  std::array<Crossing, 64> crossings;
  std::array<Stop, 64 * SmallBoard::most_targets> stops;
  std::array<Target, SmallBoard::most_targets> targets;
};

/// A slider gets from any square of a line to any other, so each line is united once.
[[gnu::always_inline]] inline void slide(const SmallSweep& sweep, const SmallLayer& last,
                                         SmallLayer& next) {
  std::array<SmallLayer, SmallSweep::directions> lines;
  const std::span crossings(sweep.crossings.data(), sweep.crossing_count);
  for (const SmallSweep::Crossing crossing : crossings) {
    for (int way = 0; way < SmallSweep::directions; ++way) {
      lines[way][crossing.square].words = Subsets::Words{};
      lines[way][crossing.lines[way]].words |= last[crossing.square].words;
    }
  }
  for (const auto& [square, through] : crossings)
    next[square].words = lines[0][through[0]].words | lines[1][through[1]].words |
                         lines[2][through[2]].words | lines[3][through[3]].words;
}

[[gnu::always_inline]] inline void leap(const SmallBoard& board, const SmallLayer& last,
                                        SmallLayer& next) {
  for (const int from : Bits(board.area)) {
    Subsets::Words words = last[from].words;
    for (const int to : Bits(board.moves[from])) words |= last[to].words;
    next[from].words = words;
  }
}

/// Without `previous` it is the layer of no moves, which holds the empty subsets of the ends.
[[gnu::always_inline]] inline void fill_layer(const SmallSweep& sweep, const SmallLayer* previous,
                                              SmallLayer& next) {
  if (previous != nullptr)
    sweep.crossing_count != 0 ? slide(sweep, *previous, next) : leap(*sweep.board, *previous, next);
  // On a stop, a subset with its target is as doable as the one without it.
  for (const SmallSweep::Stop stop : std::span(sweep.stops.data(), sweep.stop_count)) {
    const SmallSweep::Target& target = sweep.targets[stop.target];
    Subsets::Words& words = next[stop.square].words;
    words |= (words & target.without.words) << target.distance.words;
  }
}

void fill_layer_portably(const SmallSweep& sweep, const SmallLayer* previous, SmallLayer& next) {
  fill_layer(sweep, previous, next);
}

#if MANSUBA_X86_64
[[gnu::target("avx2")]]
#endif
void fill_layer_with_avx2(const SmallSweep& sweep, const SmallLayer* previous, SmallLayer& next) {
  fill_layer(sweep, previous, next);
}

/// Depth-first search under a rising limit. A move is cut unless each group of targets alone could
/// still be done in time, which is sound because a route that does all targets does each group.
class SmallSearch {
 public:
  static constexpr int longest = 23;
  using Layers = std::array<SmallLayer, longest + 1>;

  SmallSearch(const SmallBoard& board, Meter& meter)
      : board_(board), meter_(meter), layers_(new Layers) {
    sweep_.board = &board;
    if (board.slides) list_crossings();
    list_stops();
  }

  std::optional<Route> run() {
    const bool use_avx2 = !meter_.budget().portable && has_avx2();
    for (const int square : Bits(board_.area))
      (*layers_)[0][square].words = Subsets::Words{} + (board_.ends >> square & 1);
    for (int length = 0; length <= longest && tries_left_ > 0; ++length) {
      const SmallLayer* previous = length > 0 ? &(*layers_)[length - 1] : nullptr;
      (use_avx2 ? fill_layer_with_avx2 : fill_layer_portably)(sweep_, previous, (*layers_)[length]);
      meter_.tick(4);
      if (allows(board_.start, all_, length) && finishes(board_.start, all_, length))
        return route_of(length);
    }
    return std::nullopt;
  }

 private:
  void list_crossings() {
    using namespace chess;
    for (const int square : Bits(board_.area)) {
      const auto first_on = [&](Bitboard line) {
        return static_cast<std::uint8_t>(lowest_bit((board_.moves[square] & line) | bit(square)));
      };
      sweep_.crossings[sweep_.crossing_count++] = {
          static_cast<std::uint8_t>(square),
          {first_on(rank_squares(rank_of(square))), first_on(file_squares(file_of(square))),
           first_on(tables.diagonal[square]), first_on(tables.antidiagonal[square])}};
    }
  }

  /// The first groups take the targets in order, those with the fewest stops first. The others take
  /// every second one.
  void list_stops() {
    constexpr std::array<std::uint64_t, group_size> without{0x5555555555555555, 0x3333333333333333,
                                                            0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                                            0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    const int count = board_.target_count;
    std::array<Left, SmallBoard::most_targets> places{};
    std::fill_n(sweep_.targets.begin(), count, SmallSweep::Target{});
    for (int group = 0; group < group_count; ++group) {
      const bool is_in_order = group * group_size < count;
      for (int place = 0; place < std::min(group_size, count); ++place) {
        const int spread = 2 * place + group % 2;
        const int target =
            is_in_order      ? std::min(group * group_size, std::max(count - group_size, 0)) + place
            : spread < count ? spread
                             : (spread - count + 1 - count % 2) % count;
        if ((places[target] >> 8 * group & 0xFF) != 0) continue;
        places[target] |= Left{1} << (8 * group + place);
        sweep_.targets[target].without.words[group] = without[place];
        sweep_.targets[target].distance.words[group] = bit(place);
      }
    }
    for (int target = 0; target < count; ++target) {
      all_ |= places[target];
      for (const int square : Bits(board_.stops[target])) {
        done_at_[square] |= places[target];
        sweep_.stops[sweep_.stop_count++] = {static_cast<std::uint8_t>(square),
                                             static_cast<std::uint8_t>(target)};
      }
    }
  }

  [[nodiscard]] bool allows(int square, Left left, int moves) const {
    const Subsets::Words& words = (*layers_)[moves][square].words;
    std::uint64_t all = 1;
    for (int group = 0; group < group_count; ++group)
      all &= words[group] >> (left >> 8 * group & 63);
    return all != 0;
  }

  /// For a state that `allows` accepts. With no moves left, it accepts only a finished tour.
  bool finishes(int square, Left left, int moves) {
    path_[moves] = square;
    if (moves == 0) return true;
    const std::uint64_t state = std::uint64_t{left} << 16 | square << 8 | moves;
    std::uint64_t& failure = failures_[state * 0x9E3779B97F4A7C15 >> 56];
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
  SmallSweep sweep_;
  std::array<Left, 64> done_at_{};
  Left all_ = 0;
  /// The square on the way with each number of moves left.
  std::array<int, longest + 1> path_{};
  /// States that cannot finish, by a hash of eight bits. A later one takes an earlier one's place.
  std::array<std::uint64_t, 256> failures_{};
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
