#include "base/text.hpp"
#include "mate/first.hpp"
#include "mate/lines.hpp"
#include "mate/shortest.hpp"

namespace mansuba::mate {
namespace {

void prove(const Position& position, const Options& options, Team& team, Meter& meter,
           Result& result) {
  std::unique_ptr<Strategy> strategy;
  if (options.first) {
    const std::size_t hunt_bytes = meter.spare_bytes() / (options.tree ? 3 : 1);
    meter.reserve(hunt_bytes);
    auto first = std::make_unique<FirstMate>(team, meter, hunt_bytes);
    const chess::Board& board = chess::board_of(position);
    if (first->find(board, options.max_moves, result.no_mate_within)) {
      const int moves = first->length(board, options.max_moves);
      result.keys = {first->move(board, moves)};
      result.moves = moves;
    }
    strategy = std::move(first);
  } else {
    strategy = std::make_unique<ShortestStrategy>(team.searcher());
    find_shortest(position, options.max_moves, team, meter, result);
  }
  if (result.moves > 0) {
    const Move key = result.keys.front();
    result.solution = main_line(position, key, result.moves, *strategy);
    result.moves = static_cast<int>(result.solution.size() + 1) / 2;
    if (options.tree) {
      result.tree = solution_tree(position, key, result.moves, *strategy,
                                  options.first ? nullptr : &team.searcher(), meter);
    }
  }
  if (options.tries)
    result.tries = find_tries(position, result.moves > 0 ? result.moves : options.max_moves, team);
}

}  // namespace

Result solve(const Position& position, const Options& options, const Budget& budget) {
  if (options.max_moves < 1 || options.max_moves > longest_mate) {
    throw InputError(concat("the length of a mate must be from 1 to ", longest_mate));
  }
  Meter meter(budget);
  Result result;
  std::optional<Team> team;
  result.shortage = run_within_budget([&] {
    // What the table leaves is for the hunt's estimates and for the tree.
    const std::size_t table_bytes = budget.memory_bytes / (options.first || options.tree ? 2 : 1);
    meter.reserve(table_bytes);
    prove(position, options, team.emplace(meter, table_bytes), meter, result);
  });
  result.status = status_of(result.shortage, result.moves > 0);
  result.shortest = result.moves == result.no_mate_within + 1;
  result.nodes = team ? team->nodes() : 0;
  return result;
}

}  // namespace mansuba::mate
