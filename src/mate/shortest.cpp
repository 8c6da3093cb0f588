#include "mate/shortest.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "search/ordering.hpp"

namespace mansuba::mate {

using chess::board_of;
using chess::play;

void find_shortest(const Position& position, int max_moves, search::ThreadPool& pool, Meter& meter,
                   Result& result) {
  result.keys = mating_moves(position);
  result.moves = result.keys.empty() ? 0 : 1;
  const std::vector<Move> candidates =
      result.moves == 0 ? position.legal_moves() : std::vector<Move>{};
  while (result.moves == 0 && ++result.no_mate_within < max_moves) {
    const int moves = result.no_mate_within + 1;
    meter.report_lower_bound(moves);
    const auto is_key = [&](std::size_t member, std::size_t index) {
      return pool.searcher(member).loses(play(board_of(position), candidates[index]), moves - 1);
    };
    pool.run(candidates.size(), is_key, [&](std::size_t index, bool mates) {
      if (!mates) return;
      const Move key = candidates[index];
      result.keys.insert(
          std::upper_bound(result.keys.begin(), result.keys.end(), key, chess::in_uci_order), key);
      result.moves = moves;
    });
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

std::vector<Try> find_tries(const Position& position, int moves, search::ThreadPool& pool) {
  constexpr int no_single_refutation = -1;
  const std::vector<Move> candidates = position.legal_moves();
  const auto find_refutation = [&](std::size_t member, std::size_t index) {
    const Position tried = position.after(candidates[index]);
    const std::vector<Move> defences = tried.legal_moves();
    int refutation = no_single_refutation;
    for (std::size_t i = 0; i < defences.size(); ++i) {
      if (pool.searcher(member).wins(play(board_of(tried), defences[i]), moves - 1)) continue;
      if (refutation != no_single_refutation) return no_single_refutation;
      refutation = static_cast<int>(i);
    }
    return refutation;
  };
  std::vector<Try> tries;
  pool.run(candidates.size(), find_refutation, [&](std::size_t index, int refutation) {
    if (refutation == no_single_refutation) return;
    tries.push_back(
        {candidates[index], position.after(candidates[index]).legal_moves()[refutation]});
  });
  std::sort(tries.begin(), tries.end(),
            [](const Try& a, const Try& b) { return chess::in_uci_order(a.move, b.move); });
  return tries;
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
  search::RankedMoves attacks;
  search::rank_attacks<chess::Portable>(board, chess::no_move, attacks);
  for (const search::RankedMove& ranked : attacks) {
    if (searcher_.loses(play(board, ranked.move), length - 1)) return ranked.move;
  }
  throw std::logic_error("a proved mate has no key");
}

std::vector<Move> ShortestStrategy::quickest_moves(const chess::Board& board) {
  const int shortest = length(board, longest_mate);
  std::vector<Move> moves = PositionAccess::trusted(board).legal_moves();
  std::erase_if(moves,
                [&](Move move) { return !searcher_.loses(play(board, move), shortest - 1); });
  return moves;
}

}  // namespace mansuba::mate
