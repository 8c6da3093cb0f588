#pragma once

#include <deque>

#include "chess/packed_men.hpp"
#include "tour/changing/game.hpp"
#include "tour/shortest_routes.hpp"

namespace mansuba::tour {

/// Breadth-first search. Afterwards it serves `ShortestRoutes` as a space, whose steps lead from
/// each depth to the next.
class Layers {
 public:
  using State = chess::PackedMen;

  Layers(const Game& game, Meter& meter)
      : game_(game), meter_(meter), depths_(meter), queue_memory_(meter) {}

  /// The length of the shortest route, if it is within `limit`. A state is left out when its bound
  /// shows that no route through it is. With a `width`, only that many states of each depth go on,
  /// the most promising, and the answer is only the length of some route.
  std::optional<int> search(int limit, std::size_t width = 0) {
    std::deque<State> queue{start()};
    depths_[start()] = 0;
    if (game_.is_goal(game_.start())) return 0;
    for (length_ = 1; !queue.empty(); ++length_) {
      if (width > 0) keep_best(queue, width);
      for (std::size_t left = queue.size(); left > 0; --left) {
        if (expand(queue.front().unpack(), limit, queue)) return length_;
        queue.pop_front();
        queue_memory_.resize(queue.size() * sizeof(State));
      }
    }
    return std::nullopt;
  }

  /// The least bound that was past the limit; `Game::never` if none was.
  [[nodiscard]] int next_limit() const { return next_limit_; }
  [[nodiscard]] std::size_t size() const { return depths_.size(); }

  [[nodiscard]] State start() const { return State(game_.start()); }
  [[nodiscard]] bool is_goal(const State& state) const { return game_.is_goal(state.unpack()); }

  template <class Visit>
  bool for_each_step(const State& state, int moves_left, Visit visit) {
    const chess::Board board = state.unpack();
    chess::MoveList moves = game_.moves(board);
    std::sort(moves.begin(), moves.end(), chess::in_uci_order);
    meter_.tick(moves.size());
    for (const mansuba::Move move : moves) {
      const chess::Board next = chess::play(board, move);
      // The search stopped at its first goal, so the last layer is not in the table.
      const int* depth = moves_left == 1 ? nullptr : depths_.find(State(next));
      const bool is_next = moves_left == 1 ? game_.is_goal(next)
                                           : depth != nullptr && *depth == length_ - moves_left + 1;
      if (is_next && !game_.refutation(next) && visit(to_tour_move(move), State(next))) return true;
    }
    return false;
  }

 private:
  /// Queues the new states that follow `board`, and says whether one is a goal.
  bool expand(const chess::Board& board, int limit, std::deque<State>& queue) {
    for (const mansuba::Move move : game_.moves(board)) {
      meter_.tick(2);
      const chess::Board next = chess::play(board, move);
      const State state(next);
      // Far from the limit the table drops more states than the bound, and near it fewer.
      const bool is_near_limit = length_ + 2 >= limit;
      if (!is_near_limit && depths_.find(state) != nullptr) continue;
      int rest = game_.fewest_moves(next);
      if (rest == Game::never) continue;
      // The last layer is the largest, so it pays to look one move ahead before storing it.
      if (rest == 1 && length_ + 1 == limit && !game_.may_finish_at_once(next)) rest = 2;
      const bool is_past_limit = length_ + rest > limit;
      if (is_past_limit && length_ + rest >= next_limit_) continue;
      if ((is_near_limit && depths_.find(state) != nullptr) || game_.refutation(next)) continue;
      if (is_past_limit) {
        next_limit_ = length_ + rest;
        continue;
      }
      if (rest == 0) return true;
      depths_[state] = length_;
      queue.push_back(state);
    }
    return false;
  }

  void keep_best(std::deque<State>& queue, std::size_t width) const {
    std::vector<std::pair<int, State>> ranked;
    ranked.reserve(queue.size());
    for (const State& state : queue) {
      const chess::Board board = state.unpack();
      ranked.emplace_back(game_.fewest_moves(board) + std::popcount(game_.prey(board)), state);
    }
    std::sort(ranked.begin(), ranked.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    queue.resize(std::min(queue.size(), width));
    for (std::size_t i = 0; i < queue.size(); ++i) queue[i] = ranked[i].second;
  }

  const Game& game_;
  Meter& meter_;
  StateTable<State, int> depths_;
  Reservation queue_memory_;
  int length_ = 0;
  int next_limit_ = Game::never;
};

/// Gives a long search something to show if its budget runs out, by a beam of `width` positions.
inline void find_some_route(const Game& game, std::size_t width, Meter& meter, Result& result) {
  constexpr int longest = 200;
  Layers beam(game, meter);
  if (const auto length = beam.search(longest, width))
    ShortestRoutes(beam, *length, meter).answer({}, result);
}

}  // namespace mansuba::tour
