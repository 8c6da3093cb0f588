#include "mate/depth_first.hpp"

#include <algorithm>

#include "mansuba/mate.hpp"
#include "mate/mate_in_one.hpp"
#include "mate/mate_in_two.hpp"
#include "search/busy_mark.hpp"
#include "search/ordering.hpp"
#include "search/ply_lists.hpp"

namespace mansuba::mate {
namespace {

using namespace chess;
using search::BusyMark;

/// Depth-first search of every attack and every defence. Ordering decides only how soon it ends.
template <class Cpu>
class DepthFirst final : public search::Searcher {
 public:
  DepthFirst(search::Shared& shared, Meter* meter)
      : search::Searcher(meter), shared_(shared), table_(shared.table) {}

  bool wins(const Board& board, int moves) override {
    node_limit.tick(1);
    if (moves <= 1) return moves == 1 && has_mate_in_one<Cpu>(board);
    const search::Key key(board);
    const search::Bounds known = table_.find(key);
    // Sound because a mate within n is a mate within more, and no mate within n is none within
    // fewer.
    if (known.mates_within <= moves) return true;
    if (known.fails_within >= moves) return false;
    if (known.fails_within == 0 && has_mate_in_one<Cpu>(board)) return true;
    // A bad defence allows a short mate, which is far cheaper to find with a short search.
    for (int length = std::max(known.fails_within + 1, 2); length <= moves; ++length) {
      const Move move =
          length == 2 ? two_movers_.find_key(board, node_limit) : attack(board, key, length);
      table_.record(key, move == no_move ? search::Bounds::failure(length)
                                         : search::Bounds::mate(length, move));
      if (move != no_move) return true;
    }
    return false;
  }

  bool loses(const Board& board, int moves) override {
    if (moves == 0) return is_checkmate<Cpu>(board);
    if (moves == 1) return two_movers_.loses_at_once(board, node_limit);
    return defend(board, search::Key(board), moves);
  }

 private:
  /// A move that mates within `moves`, or `no_move`.
  Move attack(const Board& board, const search::Key& key, int moves) {
    search::RankedMoves& attacks = lists_.at(2 * moves - 1);
    search::rank_attacks<Cpu>(board, killers_[moves].attack, attacks);
    node_limit.tick(attacks.size());
    // Threads share a node's moves by first passing over those that another is working on.
    for (const bool is_last_pass : {false, true}) {
      for (search::RankedMove& ranked : attacks) {
        if (ranked.move == no_move) continue;
        const Board next = play(board, ranked.move);
        const search::Key next_key(next);
        if (moves >= shortest_shared && !is_last_pass && BusyMark::is_set(shared_, next_key.hash))
          continue;
        if (defend(next, next_key, moves - 1)) return killers_[moves].attack = ranked.move;
        ranked.move = no_move;
        if (moves < shortest_shared || shared_.busy.empty()) continue;
        if (const search::Bounds known = table_.find(key); known.mates_within <= moves)
          return known.move;
      }
    }
    return no_move;
  }

  bool defend(const Board& board, const search::Key& key, int moves) {
    if (moves < shortest_shared - 1) return all_defences_lose(board, no_move, moves);
    const search::Bounds known = table_.find(key);
    if (known.mates_within <= moves) return true;
    if (known.fails_within >= moves) return false;
    const BusyMark mark(shared_, key.hash);
    const bool lost = all_defences_lose(board, known.move, moves);
    table_.record(key, lost ? search::Bounds::mate(moves)
                            : search::Bounds::failure(moves, killers_[moves].defence));
    return lost;
  }

  bool all_defences_lose(const Board& board, Move hint, int moves) {
    Move& killer = killers_[moves].defence;
    // Ranking would cost more than the search after a check that the attacker can hardly answer.
    if (moves == 2 && is_legal<Cpu>(board, killer)) {
      const Board next = play(board, killer);
      if (count_moves<Cpu>(next) <= 5 && !wins(next, moves)) return false;
    }
    search::RankedMoves& defences = lists_.at(2 * moves);
    search::rank_defences<Cpu>(board, hint, moves > 2 ? killer : no_move, defences);
    if (moves > 2) search::rerank_by_table(defences, board, moves, table_);
    node_limit.tick(defences.size());
    if (defences.empty()) return in_check<Cpu>(board);
    for (std::size_t tried = 0; tried < defences.size(); ++tried) {
      const Move defence = defences.select(tried);
      if (wins(play(board, defence), moves)) continue;
      killer = defence;
      return false;
    }

    return true;
  }

  /// The shortest mate whose search is worth splitting between threads.
  static constexpr int shortest_shared = 4;

  /// The last moves that worked with so many moves left.
  struct Killers {
    Move attack = no_move;
    Move defence = no_move;
  };

  search::Shared& shared_;
  search::Table& table_;
  MateInTwo<Cpu> two_movers_;
  std::array<Killers, longest_mate + 1> killers_{};
  search::PlyLists<search::RankedMoves> lists_;
};

}  // namespace

std::unique_ptr<search::Searcher> make_searcher(search::Shared& shared, Meter* meter,
                                                bool portable) {
  return with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<search::Searcher> {
    return std::make_unique<DepthFirst<Cpu>>(shared, meter);
  });
}

}  // namespace mansuba::mate
