#include "mate/solver.hpp"

#include "base/text.hpp"
#include "mate/depth_first.hpp"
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

}  // namespace

void Solver::prepare(const Position& position, const Options& options) {
  if (!pool_) {
    // What the table leaves is for the hunt's estimates and for the tree.
    const std::size_t table_bytes = meter_.spare_bytes() / (options.first || options.tree ? 2 : 1);
    meter_.reserve(table_bytes);
    pool_.emplace(meter_, table_bytes, make_searcher);
  }
  if (!options.first || first_) return;
  const std::size_t hunt_bytes = meter_.spare_bytes() / (options.tree ? 3 : 1);
  meter_.reserve(hunt_bytes);
  first_.emplace(chess::board_of(position), *pool_, meter_, hunt_bytes);
}

void Solver::prove(const Position& position, const Options& options, std::optional<Move> likely_key,
                   Result& result) {
  prepare(position, options);
  ShortestStrategy shortest(pool_->searcher());
  Strategy& strategy = options.first ? static_cast<Strategy&>(*first_) : shortest;
  if (options.first) {
    find_any(chess::board_of(position), options.max_moves, likely_key, *first_, result);
  } else {
    find_shortest(position, options.max_moves, *pool_, meter_, result);
  }
  if (result.moves > 0) {
    const Move key = result.keys.front();
    result.solution = main_line(position, key, result.moves, strategy);
    result.moves = static_cast<int>(result.solution.size() + 1) / 2;
    if (options.tree)
      result.tree = solution_tree(position, key, result.moves, strategy,
                                  options.first ? nullptr : &pool_->searcher(), meter_);
  }
  if (options.tries)
    result.tries =
        find_tries(position, result.moves > 0 ? result.moves : options.max_moves, *pool_);
}

Result Solver::solve(const Position& position, const Options& options,
                     std::optional<Move> likely_key) {
  if (options.max_moves < 1 || options.max_moves > longest_mate) {
    throw InputError(concat("the length of a mate must be from 1 to ", longest_mate));
  }
  Result result;
  result.shortage = run_within_budget([&] { prove(position, options, likely_key, result); });
  result.status = status_of(result.shortage, result.moves > 0);
  result.shortest = result.moves == result.no_mate_within + 1;
  result.nodes = pool_ ? pool_->nodes() : 0;
  return result;
}

bool Solver::mates_within(const Position& position, Move move, int moves) {
  if (moves < 1) return false;
  const chess::Board& board = chess::board_of(position);
  if (first_) return first_->length_by(board, move, moves) > 0;
  return pool_->searcher().loses(chess::play(board, move), moves - 1);
}

Result solve(const Position& position, const Options& options, const Budget& budget) {
  return Solver(budget).solve(position, options);
}

}  // namespace mansuba::mate
