#include "base/text.hpp"
#include "mate/first.hpp"
#include "mate/given_move.hpp"
#include "mate/lines.hpp"
#include "mate/shortest.hpp"

namespace mansuba::mate {
namespace {

void find_any(const chess::Board& board, int moves, std::optional<Move> likely_key,
              FirstMate& first, Result& result) {
  if (const int length = likely_key ? first.length_by(board, *likely_key, moves) : 0; length > 0) {
    result.keys = {*likely_key};
    result.moves = length;
    // The short search that comes first otherwise may still show a quicker mate.
    if (!first.find_quickly(board, length - 1, result.no_mate_within).value_or(false)) return;
    moves = length - 1;
  } else if (!first.find(board, moves, result.no_mate_within)) {
    return;
  }
  const int length = first.length(board, moves);
  result.keys = {first.move(board, length)};
  result.moves = length;
}

void prove(const Position& position, const Options& options, std::optional<Move> likely_key,
           Team& team, Meter& meter, Result& result) {
  std::unique_ptr<Strategy> strategy;
  if (options.first) {
    const std::size_t hunt_bytes = meter.spare_bytes() / (options.tree ? 3 : 1);
    meter.reserve(hunt_bytes);
    const chess::Board& board = chess::board_of(position);
    auto first = std::make_unique<FirstMate>(board, team, meter, hunt_bytes);
    find_any(board, options.max_moves, likely_key, *first, result);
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

bool mates_within(const Position& position, Move move, int moves, const Budget& budget) {
  const bool is_mate = position.after(move).is_checkmate();
  if (is_mate || moves <= 1) return is_mate && moves >= 1;
  Meter meter(budget);
  Team team(meter, budget.memory_bytes / 2);
  const chess::Board& board = chess::board_of(position);
  return FirstMate(board, team, meter, budget.memory_bytes / 2).length_by(board, move, moves) > 0;
}

Result solve(const Position& position, const Options& options, const Budget& budget) {
  return solve(position, options, budget, std::nullopt);
}

Result solve(const Position& position, const Options& options, const Budget& budget,
             std::optional<Move> likely_key) {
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
    prove(position, options, likely_key, team.emplace(meter, table_bytes), meter, result);
  });
  result.status = status_of(result.shortage, result.moves > 0);
  result.shortest = result.moves == result.no_mate_within + 1;
  result.nodes = team ? team->nodes() : 0;
  return result;
}

}  // namespace mansuba::mate
