#include "tour/changing/search.hpp"

#include "tour/changing/explanation.hpp"
#include "tour/changing/layers.hpp"
#include "tour/changing/lone_mover.hpp"

namespace mansuba::tour {
namespace {

constexpr std::size_t beam_width = 100;

}  // namespace

void search_changing_board(const Puzzle& puzzle, const Options& options, Meter& meter,
                           Result& result) {
  constexpr std::uint64_t nodes_before_beam = 20'000;
  const Game game(puzzle);
  if (search_lone_mover(puzzle, game, options, meter, result)) return;
  bool has_tried_beam = false;
  std::size_t previous_size = 0;
  int slack = 0;
  for (int bound = game.fewest_moves(game.start()); bound != Game::never;) {
    meter.report_lower_bound(result.lower_bound = bound);
    if (!has_tried_beam && (meter.nodes() > nodes_before_beam || bound > 10)) {
      has_tried_beam = true;
      find_some_route(game, beam_width, meter, result);
    }
    Layers layers(game, meter);
    const int limit = result.solution
                          ? std::min(bound + slack, static_cast<int>(result.solution->size()))
                          : bound + slack;
    if (const auto length = layers.search(limit)) {
      result.lower_bound = *length;
      ShortestRoutes(layers, *length, meter).answer(options, result);
      return;
    }
    bound = layers.next_limit();
    // Where a round hardly grows, larger steps keep the repeated work in proportion.
    slack = layers.size() < 2 * previous_size ? 2 * slack + 1 : 0;
    previous_size = layers.size();
  }
  explain(puzzle, game, options.explains, result);
}

}  // namespace mansuba::tour
