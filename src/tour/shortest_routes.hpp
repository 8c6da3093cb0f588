#pragma once

#include <algorithm>
#include <charconv>
#include <limits>
#include <memory>
#include <vector>

#include "base/meter.hpp"
#include "base/state_table.hpp"
#include "mansuba/tour.hpp"
#include "tour/route_count.hpp"

namespace mansuba::tour {

/// Lists and counts the routes of a length that is known to be the shortest. A `Space` has a
/// `State`, `start()`, `is_goal(state)` and `for_each_step(state, moves_left, visit)`. That calls
/// `visit(move, next)` in the order that breaks ties until it returns true, and may leave out any
/// step that is on no shortest route.
template <class Space>
class ShortestRoutes {
 public:
  ShortestRoutes(Space& space, int length, Meter& meter)
      : space_(space), length_(length), meter_(meter) {}

  void answer(const Options& options, Result& result) {
    bool is_first = true;
    list(std::max<std::size_t>(options.list, 1), [&](const Route& route) {
      if (std::exchange(is_first, false)) result.solution = route;
      if (options.list == 0) return;
      // A list doubles as it grows.
      meter_.reserve(options.take_route ? options.take_route(route)
                                        : route.size() * sizeof(Move) + 3 * sizeof(Route));
      if (!options.take_route) result.routes.push_back(route);
      meter_.tick(8 * route.size());
    });
    if (options.count) count(result);
  }

 private:
  using State = typename Space::State;

  /// Depth first, without recursion, since a route can have thousands of moves.
  template <class Found>
  void list(std::size_t limit, Found found) {
    struct Frame {
      State state;
      int steps_taken = 0;
      bool is_fruitful = false;
    };
    StateTable<State, bool> dead_ends(meter_);
    std::vector<Frame> frames{{space_.start()}};
    Route route;
    while (limit > 0 && !frames.empty()) {
      const Frame frame = frames.back();
      const int left = length_ - static_cast<int>(route.size());
      int skipped = 0;
      const auto take_next_step = [&](const Move& move, const State& next) {
        ++skipped;
        if (skipped <= frame.steps_taken || dead_ends.find(next) != nullptr) return false;
        frames.back().steps_taken = skipped;
        frames.push_back({next});
        route.push_back(move);
        return true;
      };
      meter_.tick(8);
      if (left > 0 && space_.for_each_step(frame.state, left, take_next_step)) continue;
      const bool is_goal = left == 0 && space_.is_goal(frame.state);
      if (is_goal) {
        found(route);
        --limit;
      }
      // Sound because a state is met at one depth only: met earlier, it would give a shorter route.
      if (!is_goal && !frame.is_fruitful) dead_ends.remember(frame.state, true);
      frames.pop_back();
      if (frames.empty()) return;
      frames.back().is_fruitful |= is_goal || frame.is_fruitful;
      route.pop_back();
    }
  }

  void count(Result& result) {
    const std::string& digits = result.exact_count = tally().decimal();
    result.count = std::numeric_limits<std::uint64_t>::max();
    result.count_overflows =
        std::from_chars(digits.data(), digits.data() + digits.size(), *result.count).ec !=
        std::errc();
  }

  /// The number of ways to each state after some moves.
  struct Layer {
    explicit Layer(Meter& meter) : ways(meter), memory(meter) {}

    void add(const State& state, const RouteCount& more) {
      RouteCount& sum = ways[state];
      const std::size_t before = sum.heap_bytes();
      sum.add(more);
      memory.grow(sum.heap_bytes() - before);
    }

    StateTable<State, RouteCount> ways;
    Reservation memory;
  };

  /// Carries the ways forward a move at a time.
  RouteCount tally() {
    auto layer = std::make_unique<Layer>(meter_);
    layer->add(space_.start(), RouteCount(1));
    for (int left = length_; left > 0; --left) {
      auto following = std::make_unique<Layer>(meter_);
      layer->ways.for_each([&](const State& state, const RouteCount& ways) {
        meter_.tick(8);
        space_.for_each_step(state, left, [&](const Move&, const State& next) {
          following->add(next, ways);
          return false;
        });
      });
      layer = std::move(following);
    }
    RouteCount total;
    layer->ways.for_each([&](const State& state, const RouteCount& ways) {
      if (space_.is_goal(state)) total.add(ways);
    });
    return total;
  }

  Space& space_;
  int length_;
  Meter& meter_;
};

}  // namespace mansuba::tour
