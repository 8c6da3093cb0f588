#include "tour/changing/lone_mover.hpp"

#include "chess/packed_men.hpp"
#include "tour/changing/layers.hpp"
#include "tour/fixed/oracle.hpp"
#include "tour/fixed/quick_route.hpp"
#include "tour/fixed/reach.hpp"
#include "tour/move_range.hpp"
#include "tour/shortest_routes.hpp"

namespace mansuba::tour {
namespace {

/// With fewer men to capture, a breadth-first search ends before the bound would be set up.
constexpr int least_prey = 9;
/// A wider one takes longer than the exact search usually does.
constexpr std::size_t narrow_beam = 16;

/// The mover alone on the board, who must land on the squares of the prey.
Puzzle without_obstacles(const Puzzle& puzzle, chess::Bitboard prey) {
  Puzzle open{puzzle.files, puzzle.ranks, puzzle.men, "land"};
  std::erase_if(open.men, [](const Man& man) { return man.piece.color == Color::black; });
  for (const int square : Bits(prey)) open.targets.push_back(square_at(square));
  return open;
}

/// Depth-first search, cut by the exact length of the same tour without obstacles. That is a sound
/// bound, as each route among obstacles is also one on the empty board.
class LoneMoverSpace {
 public:
  using State = chess::PackedMen;

  LoneMoverSpace(const Game& game, const Graph& graph, Bound& open_board, Meter& meter)
      : game_(game), open_board_(open_board), meter_(meter), known_(meter) {
    for (int node = 0; node < graph.size(); ++node)
      node_at_[index_of(graph.squares[node])] = static_cast<Node>(node);
  }

  [[nodiscard]] State start() const { return State(game_.start()); }
  [[nodiscard]] bool is_goal(const State& state) const { return game_.is_goal(state.unpack()); }

  bool can_finish(const chess::Board& board, int moves) {
    meter_.tick(2);
    const Targets left = compress(game_.prey(board), game_.prey(game_.start()));
    if (left == 0 || std::popcount(left) > moves) return left == 0;
    const State state(board);
    const MoveRange* found = known_.find(state);
    MoveRange range = found != nullptr ? *found : MoveRange{};
    if (const auto answer = range.suffice(moves)) return *answer;
    const Node node = node_at_[lowest_bit(chess::men_of(board, Color::white))];
    if (!open_board_.allows(node, left, moves)) return false;
    const bool works = for_each_step(state, moves, [](const Move&, const State&) { return true; });
    range.learn(moves, works);
    known_.remember(state, range);
    return works;
  }

  template <class Visit>
  bool for_each_step(const State& state, int moves_left, Visit visit) {
    const chess::Board board = state.unpack();
    chess::MoveList moves = game_.moves(board);
    std::sort(moves.begin(), moves.end(), chess::in_uci_order);
    return std::any_of(moves.begin(), moves.end(), [&](mansuba::Move move) {
      const chess::Board next = chess::play(board, move);
      return can_finish(next, moves_left - 1) && visit(to_tour_move(move), State(next));
    });
  }

 private:
  const Game& game_;
  Bound& open_board_;
  Meter& meter_;
  std::array<Node, 64> node_at_{};
  StateTable<State, MoveRange> known_;
};

}  // namespace

bool search_lone_mover(const Puzzle& puzzle, const Game& game, const Options& options, Meter& meter,
                       Result& result) {
  const chess::Bitboard prey = game.prey(game.start());
  const chess::Bitboard movers = chess::men_of(game.start(), Color::white);
  if (!game.asks_only_for_prey() || std::popcount(prey) < least_prey || std::popcount(movers) > 1 ||
      (movers & game.start().pawns) != 0)
    return false;
  const Puzzle open = without_obstacles(puzzle, prey);
  const Terrain terrain(open, *rule_set(open.rules).fixed);
  const Reach reach = find_reach(open, terrain);
  if (reach.places.empty()) return false;
  // There is a solution now: the mover can take whatever stands in the way of a tour.
  meter.report_lower_bound(result.lower_bound = game.fewest_moves(game.start()));
  find_some_route(game, narrow_beam, meter, result);
  const Graph graph(open, terrain, reach.places);
  const Distances distances(graph, meter);
  const int count = std::popcount(prey);
  const auto longest =
      static_cast<int>(quick_route(graph, distances, low_bits(count), meter).size());
  const auto oracle = make_oracle(graph, distances, count, longest, options.count, meter);
  LoneMoverSpace space(game, graph, *oracle, meter);
  while (!space.can_finish(game.start(), result.lower_bound))
    meter.report_lower_bound(++result.lower_bound);
  ShortestRoutes(space, result.lower_bound, meter).answer(options, result);
  return true;
}

}  // namespace mansuba::tour
