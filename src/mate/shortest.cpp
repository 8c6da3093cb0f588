#include "mate/shortest.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "chess/generate.hpp"
#include "search/deepening.hpp"
#include "search/ordering.hpp"

namespace mansuba::mate {

using chess::board_of;
using chess::play;

namespace {

chess::MoveList own_candidates(const Position& position, int moves, search::ThreadPool& pool) {
  if (pool.notebook() == nullptr) return pool.searcher().candidates(board_of(position), moves);
  chess::MoveList own;
  const std::vector<Move> legal = position.legal_moves();
  for (std::size_t index = 0; index < legal.size(); ++index) {
    if (pool.owns_move(index, legal.size())) own.push_back(legal[index]);
  }
  return own;
}

/// Keeps only the quickest keys.
void add_key(Move key, int moves, Result& result) {
  if (result.moves != 0 && moves > result.moves) return;
  std::vector<Move>& keys = result.keys;
  if (moves < std::exchange(result.moves, moves)) keys.clear();
  keys.insert(std::upper_bound(keys.begin(), keys.end(), key, chess::in_uci_order), key);
}

}  // namespace

void find_shortest(const Position& position, int max_moves, bool wants_slower_keys,
                   search::ThreadPool& pool, Meter& meter, Result& result) {
  result.keys = mating_moves(position);
  result.moves = result.keys.empty() ? 0 : 1;
  if (result.moves == 1) return;

  const chess::Board& board = board_of(position);
  search::Deepening deepening(pool, meter);
  for (result.no_mate_within = 1; result.moves == 0 && result.no_mate_within < max_moves;) {
    const int fewest = result.no_mate_within + 1;
    const int moves = deepening.skips(max_moves - fewest) && wants_slower_keys ? max_moves : fewest;
    meter.report_lower_bound(fewest);
    chess::MoveList candidates = own_candidates(position, moves, pool);
    const auto moves_needed = [&](std::size_t member, std::size_t index) {
      const auto mates_in = [&](int length) {
        return pool.searcher(member).loses(play(board, candidates[index]), length - 1);
      };
      if (!mates_in(moves)) return 0;
      return moves == fewest || mates_in(fewest) ? fewest : moves;
    };
    pool.run(candidates.size(), moves_needed, [&](std::size_t index, int needed) {
      if (needed != 0) add_key(candidates[index], needed, result);
    });
    result.no_mate_within = result.moves == 0 ? moves : result.moves - 1;
  }
}

bool find_longest_defences(const Position& position, int max_moves, search::ThreadPool& pool,
                           Meter& meter, Defeat& defeat) {
  const auto loses = [&](Move defence, int moves) {
    bool is_lost = false;
    const auto search = [&](std::size_t member, std::size_t /*index*/) {
      return pool.searcher(member).wins(play(board_of(position), defence), moves);
    };
    pool.run(1, search, [&is_lost](std::size_t /*index*/, bool mates) { is_lost = mates; });
    return is_lost;
  };
  const std::vector<Move> defences = position.legal_moves();
  // One defence that holds rules a length out. Those before it have lost in fewer moves.
  auto holding = defences.begin();
  for (; defeat.not_mated_within < max_moves; ++defeat.not_mated_within) {
    const int moves = defeat.not_mated_within + 1;
    meter.report_lower_bound(moves);
    const auto held = holding;
    while (holding != defences.end() && loses(*holding, moves)) ++holding;
    if (holding != defences.end()) continue;
    defeat.moves = moves;
    std::copy_if(held, defences.end(), std::back_inserter(defeat.defences),
                 [&](Move defence) { return !loses(defence, moves - 1); });
    return true;
  }
  return false;
}

int ShortestStrategy::length(const chess::Board& board, int moves) {
  if (moves > longest_short_mate) {
    if (const std::optional<endgame::Distance> distance = oracle_.look_up(board, board.turn))
      return *distance;
  }
  int shortest = 1;
  while (shortest < moves && !searcher_.wins(board, shortest)) ++shortest;
  return shortest;
}

Move ShortestStrategy::move(const chess::Board& board, int length) {
  // Ranking costs more than finding the mates in one, and only a choice needs it.
  if (length == 1) {
    const std::vector<Move> mates = mating_moves(PositionAccess::trusted(board));
    if (mates.size() == 1) return mates.front();
  }
  search::RankedMoves attacks;
  search::rank_attacks<chess::Portable>(board, chess::no_move, attacks);
  for (const search::RankedMove& ranked : attacks) {
    if (searcher_.loses(play(board, ranked.move), length - 1)) return ranked.move;
  }
  throw std::logic_error("a proved mate has no key");
}

}  // namespace mansuba::mate
