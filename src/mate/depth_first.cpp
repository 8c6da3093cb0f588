#include "mate/depth_first.hpp"

#include <algorithm>

#include "endgame/material.hpp"
#include "mansuba/mate.hpp"
#include "mate/defence_order.hpp"
#include "mate/mate_in_one.hpp"
#include "mate/mate_in_two.hpp"
#include "mate/recent_positions.hpp"
#include "search/busy_mark.hpp"
#include "search/ordering.hpp"
#include "search/ply_lists.hpp"

namespace mansuba::mate {
namespace {

using namespace chess;
using search::BusyMark;

/// Depth-first search of every attack and every defence. Ordering decides only how soon it ends.
/// Link-time and profile-guided optimisation gain nothing here: the hot functions are flattened
/// already, and mispredicted branches dominate.
template <class Cpu>
class DepthFirst final : public search::Searcher {
 public:
  DepthFirst(search::Shared& shared, Meter* meter, endgame::Oracle* oracle)
      : search::Searcher(meter), shared_(shared), table_(shared.table), oracle_(oracle) {}

  bool wins(const Board& board, int moves) override {
    node_limit.tick(1);
    if (moves <= 1) return moves == 1 && has_mate_in_one<Cpu>(board);
    if (const std::optional<bool> mates = look_up_ending(board, board.turn, moves)) return *mates;
    const search::Key key(board);
    const search::Bounds known = table_.find(key);
    // Sound because a mate within n is a mate within more, and no mate within n is none within
    // fewer.
    if (known.mates_within <= moves) return true;
    if (known.fails_within >= moves) return false;
    if (known.fails_within == 0 && has_mate_in_one<Cpu>(board)) return true;
    // A bad defence allows a short mate, which is far cheaper to find with a short search.
    for (int length = std::max(known.fails_within + 1, 2); length <= moves; ++length) {
      if (length >= moves - 2) length = moves;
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

  MoveList candidates(const Board& board, int moves) override {
    const bool can_sift = moves == 2 && KeySieve<Cpu>::suits(board);
    return Cpu::run([&] { return can_sift ? two_movers_.sifted(board) : legal_moves<Cpu>(board); });
  }

 private:
  /// Whether `attacker` mates within `moves`, if the material or an endgame table says.
  std::optional<bool> look_up_ending(const Board& board, Color attacker, int moves) {
    if (moves < 3) return std::nullopt;  // the search is as quick
    if (endgame::cannot_mate(board, attacker)) return false;
    if (oracle_ == nullptr || Cpu::count(occupied_squares(board)) > endgame::most_men)
      return std::nullopt;
    constexpr int nodes_per_visit = 20;
    const std::optional<endgame::Distance> distance =
        oracle_->consult(board, attacker, nodes_per_visit);
    return distance ? std::optional(*distance <= moves) : std::nullopt;
  }

  /// A move that mates within `moves`, or `no_move`.
  Move attack(const Board& board, const search::Key& key, int moves) {
    search::RankedMoves& attacks = lists_.at(2 * moves - 1);
    Move& killer = killer_attacks_[moves];
    if (moves > 3) {
      search::rank_attacks<Cpu>(board, killer, attacks);
      node_limit.tick(attacks.size() / 2);
    } else {
      list_attacks(board, killer, attacks);
    }
    // Threads share a node's moves by first passing over those that another is working on.
    for (const bool is_last_pass : {false, true}) {
      for (search::RankedMove& ranked : attacks) {
        if (ranked.move == no_move) continue;
        const Board next = play(board, ranked.move);
        if (moves == 3) {
          if (loses_in_two(next)) return killer = ranked.move;
          ranked.move = no_move;
          continue;
        }
        const search::Key next_key(next);
        if (!is_last_pass && BusyMark::is_set(shared_, next_key.hash)) continue;
        if (defend(next, next_key, moves - 1)) return killer = ranked.move;
        ranked.move = no_move;
        if (shared_.busy.empty()) continue;
        // A mate that another thread took from an endgame table comes without a move.
        const search::Bounds known = table_.find(key);
        if (known.mates_within <= moves && known.move != no_move) return known.move;
      }
    }
    return no_move;
  }

  /// Attacks are not ranked when few moves are left: nearly all such searches fail, and a search
  /// that fails tries every move anyway.
  void list_attacks(const Board& board, Move first, search::RankedMoves& attacks) {
    Cpu::run([&] {
      attacks.clear();
      for (const Move move : legal_moves<Cpu>(board)) {
        attacks.push_back(move, 0);
        if (move == first) std::iter_swap(attacks.begin(), attacks.end() - 1);
      }
    });
    killer_defence_ = no_move;
  }

  bool defend(const Board& board, const search::Key& key, int moves) {
    if (moves == 2) return loses_in_two(board);
    if (const std::optional<bool> mates = look_up_ending(board, opponent(board.turn), moves))
      return *mates;
    const search::Bounds known = table_.find(key);
    if (known.mates_within <= moves) return true;
    if (known.fails_within >= moves) return false;
    const BusyMark mark(shared_, key.hash);
    const bool lost = all_defences_lose(board, moves);
    table_.record(key, lost ? search::Bounds::mate(moves) : search::Bounds::failure(moves));
    return lost;
  }

  bool all_defences_lose(const Board& board, int moves) {
    // Ranking would cost more than the short search after a check.
    const Move check = moves <= 4 ? best_check<Cpu>(board) : no_move;
    if (check != no_move && !wins_in_check(play(board, check), moves)) return false;
    search::RankedMoves& defences = lists_.at(2 * moves);
    rank_by_cost<Cpu>(board, defences);
    node_limit.tick(2 + defences.size());
    if (defences.empty()) return in_check<Cpu>(board);
    if (moves > 3 && is_known_to_hold(board, defences, moves)) return false;
    for (std::size_t tried = 0; tried < defences.size(); ++tried) {
      if (!wins(play(board, defences.select(tried)), moves)) return false;
    }
    return true;
  }

  /// With three moves left, the few ways out of a check are searched sooner than the table is used.
  bool wins_in_check(const Board& board, int moves) {
    if (moves > 3) return wins(board, moves);
    return has_mate_in_one<Cpu>(board) || attack(board, search::Key(board), moves) != no_move;
  }

  /// Whether the table knows a defence that holds.
  bool is_known_to_hold(const Board& board, search::RankedMoves& defences, int moves) {
    keys_.clear();
    for (const search::RankedMove& defence : defences)
      table_.prefetch(keys_.emplace_back(play(board, defence.move)));
    return std::any_of(keys_.begin(), keys_.end(), [&](const search::Key& key) {
      return table_.find(key).fails_within >= moves;
    });
  }

  /// With the defender to move. The defence that held against the last attack is tried unranked.
  bool loses_in_two(const Board& board) {
    Move& killer = killer_defence_;
    if (is_pseudo_legal<Cpu>(board, killer)) {
      const Board next = play(board, killer);
      if (last_move_was_legal<Cpu>(next) && !wins_in_two(next)) return false;
    }
    search::RankedMoves& defences = lists_.at(4);
    rank_at_a_glance<Cpu>(board, defences);
    node_limit.tick(2);
    const bool is_check = in_check<Cpu>(board);
    for (std::size_t tried = 0; tried < defences.size(); ++tried) {
      const Move defence = defences.select(tried);
      if (defence == killer || wins_in_two(play(board, defence))) continue;
      if (!is_check) killer = defence;
      return false;
    }
    return is_check || !defences.empty();
  }

  bool wins_in_two(const Board& board) {
    const search::Key key(board);
    if (without_mate_in_two_.contains(key)) return false;
    if (two_movers_.find_key(board, node_limit) != no_move) return true;
    without_mate_in_two_.add(key);
    return false;
  }

  search::Shared& shared_;
  search::Table& table_;
  endgame::Oracle* oracle_;
  MateInTwo<Cpu> two_movers_;
  RecentPositions without_mate_in_two_;
  /// The last attack that worked with so many moves left, and the last defence that held for two.
  std::array<Move, longest_mate + 1> killer_attacks_{};
  Move killer_defence_ = no_move;
  search::PlyLists<search::RankedMoves> lists_;
  std::vector<search::Key> keys_;
};

}  // namespace

std::unique_ptr<search::Searcher> make_searcher(search::Shared& shared, Meter* meter, bool portable,
                                                endgame::Oracle* oracle) {
  return with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<search::Searcher> {
    return std::make_unique<DepthFirst<Cpu>>(shared, meter, oracle);
  });
}

}  // namespace mansuba::mate
