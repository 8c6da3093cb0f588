#include "self/searcher.hpp"

#include "mate/goal.hpp"
#include "search/ordering.hpp"
#include "search/ply_lists.hpp"
#include "self/last_attack.hpp"

namespace mansuba::self {
namespace {

using namespace chess;
using problem::Play;
using search::Bounds;

/// Depth-first search of every attack and every defence. Ordering decides only how soon it ends.
template <class Cpu>
class DepthFirst final : public search::Searcher {
 public:
  DepthFirst(search::Shared& shared, Meter* meter, const problem::Stipulation& stipulation,
             bool prunes)
      : Searcher(meter),
        table_(shared.table),
        play_(stipulation.play),
        goal_(stipulation.goal),
        filters_last_attacks_(prunes && play_ == Play::self && goal_ == problem::Goal::mate) {}

  bool wins(const Board& board, int moves) override {
    node_limit.tick(1);
    if (moves == 0) return false;
    if (play_ == Play::reflex && mate::has_goal_move<Cpu>(board, goal_)) return false;
    if (moves == 1) return wins_at_once(board);
    const search::Key key(board);
    const Bounds known = table_.find(key);
    // Sound because a win within n is a win within more, and none within n is none within fewer.
    if (known.mates_within <= moves) return true;
    if (known.fails_within >= moves) return false;
    if (known.fails_within == 0 && wins_at_once(board)) return true;
    // A bad defence allows a short win, which is far cheaper to find with a short search.
    for (int length = std::max(known.fails_within + 1, 2); length <= moves; ++length) {
      const bool is_won = has_attack(board, length);
      table_.record(key, is_won ? Bounds::mate(length) : Bounds::failure(length));
      if (is_won) return true;
    }
    return false;
  }

  bool loses(const Board& board, int moves) override {
    if (moves == 0) return is_over(board);
    if (play_ != Play::self && is_over(board)) return true;
    Move& killer = killers_[moves].defence;
    const Move tried = killer;
    if (moves == 1 && is_legal<Cpu>(board, tried) && holds(play(board, tried), moves)) return false;
    search::RankedMoves& defences = lists_.at(2 * moves);
    search::rank_defences<Cpu>(board, no_move, tried, defences);
    if (moves > 1) search::rerank_by_table(defences, board, moves, table_);
    node_limit.tick(defences.size());
    for (std::size_t i = 0; i < defences.size(); ++i) {
      const Move defence = defences.select(i);
      if (!holds(play(board, defence), moves)) continue;
      killer = defence;
      return false;
    }
    return !defences.empty();
  }

 private:
  /// With the defender to move: whether the attacker needs no further move.
  bool is_over(const Board& board) {
    if (play_ == Play::direct) return mate::is_goal<Cpu>(board, goal_);
    if (play_ == Play::reflex) return mate::has_goal_move<Cpu>(board, goal_);
    // One legal move that misses the goal is enough, and the last such move usually does again.
    Move& killer = killers_[0].defence;
    if (Cpu::run([&] { return is_legal<Cpu>(board, killer) && misses_goal(board, killer); }))
      return false;
    return Cpu::run([&] {
      const MoveList defences = legal_moves<Cpu>(board);
      for (const Move defence : defences) {
        if (!misses_goal(board, defence)) continue;
        killer = defence;
        return false;
      }
      return !defences.empty();
    });
  }

  [[nodiscard]] bool misses_goal(const Board& board, Move move) const {
    return !mate::is_goal<Cpu>(play(board, move), goal_);
  }

  // Each part is compiled alone: inlined into one function, they take the compiler minutes.
  bool wins_at_once(const Board& board) {
    MoveList& attacks = last_attacks_;
    attacks.clear();
    if (filters_last_attacks_) {
      Cpu::run([&] { const LastAttacks<Cpu> listed(board, attacks); });
    } else {
      Cpu::run([&] { generate_moves<Cpu>(board, attacks); });
    }
    node_limit.tick(attacks.size());
    for (const Move attack : attacks) {
      if (is_over(play(board, attack))) return true;
    }
    return false;
  }

  bool holds(const Board& defended, int moves) {
    return !(play_ == Play::self && mate::is_goal<Cpu>(defended, goal_)) && !wins(defended, moves);
  }

  bool has_attack(const Board& board, int moves) {
    search::RankedMoves& attacks = lists_.at(2 * moves - 1);
    search::rank_attacks<Cpu>(board, killers_[moves].attack, attacks);
    node_limit.tick(attacks.size());
    for (const search::RankedMove& ranked : attacks) {
      if (!loses(play(board, ranked.move), moves - 1)) continue;
      killers_[moves].attack = ranked.move;
      return true;
    }
    return false;
  }

  /// The last moves that worked with so many moves left.
  struct Killers {
    Move attack = no_move;
    Move defence = no_move;
  };

  search::Table& table_;
  Play play_;
  problem::Goal goal_;
  bool filters_last_attacks_;
  std::array<Killers, problem::longest_problem + 1> killers_{};
  search::PlyLists<search::RankedMoves> lists_;
  MoveList last_attacks_;
};

}  // namespace

search::MakeSearcher searcher_for(const problem::Stipulation& stipulation, bool prunes) {
  return [=](search::Shared& shared, Meter* meter, bool portable) {
    return with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<search::Searcher> {
      return std::make_unique<DepthFirst<Cpu>>(shared, meter, stipulation, prunes);
    });
  };
}

}  // namespace mansuba::self
