#include "self/searcher.hpp"

#include "search/busy_mark.hpp"
#include "search/ordering.hpp"
#include "search/ply_lists.hpp"
#include "self/defence_order.hpp"
#include "self/last_moves.hpp"
#include "self/mating_distance.hpp"

namespace mansuba::self {
namespace {

using namespace chess;
using problem::Play;
using search::Bounds;
using search::BusyMark;

/// A failure holds only for its scope, so each scope has its own keys.
search::Key key_within(const search::Key& key, Scope scope) {
  static_assert((Scope::most_replies + 1) * (Scope::most_free_moves + 1)
                    << search::Key::rights_bits <=
                1 << 16);
  const int number = scope.replies * (Scope::most_free_moves + 1) + scope.free_moves;
  return {key.men, static_cast<std::uint16_t>(number << search::Key::rights_bits | key.rights)};
}

/// Depth-first search of every attack and every defence. Ordering decides only how soon it ends.
///
/// `forced` is how many moves by other men than his king the defender must make before any move of
/// his can mate. He would rather move his king, so the attacker has to force each of them. A step
/// of the king leaves that number as it is, and any other move lowers it by one at most.
template <class Cpu>
class DepthFirst final : public Searcher {
 public:
  DepthFirst(search::Shared& shared, Meter* meter, const problem::Stipulation& stipulation,
             search::Shortcuts shortcuts)
      : Searcher(meter),
        shared_(shared),
        table_(shared.table),
        play_(stipulation.play),
        measures_(shortcuts.mating_distance && play_ != Play::direct &&
                  stipulation.goal == problem::Goal::mate),
        last_moves_(stipulation, shortcuts.last_attacks, node_limit) {}

  bool wins(const Board& board, int moves) override {
    return find_win(board, moves, {}).move != no_move;
  }
  bool loses(const Board& board, int moves) override { return loses_within(board, moves, {}); }

  Win find_win(const Board& board, int moves, Scope scope) override {
    return find_win(board, moves, scope, 0);
  }
  bool loses_within(const Board& board, int moves, Scope scope) override {
    return loses_within(board, moves, scope, 0);
  }

 private:
  /// The shortest play whose search is worth splitting between threads.
  static constexpr int shortest_shared = 3;

  Win find_win(const Board& board, int moves, Scope scope, int forced) {
    node_limit.tick(1);
    if (moves <= forced || last_moves_.is_obliged(board)) return {};
    if (moves == 1) return {last_moves_.win_in_one(board), 1};
    if (moves == 2 && forced == 1) return {last_moves_.confine_and_win(board), 2};
    const search::Key key(board);
    const Bounds known = table_.find(key);
    // Sound because a win within n is a win within more, and none within n is none within fewer.
    if (known.mates_within <= moves) return {known.move, known.mates_within};
    const search::Key scoped = scope.is_exact() ? key : key_within(key, scope);
    const int fails_within = scope.is_exact()
                                 ? known.fails_within
                                 : std::max(known.fails_within, table_.find(scoped).fails_within);
    if (fails_within >= moves) return {};
    if (measures_) forced = distance_.forced_moves(board, moves, forced, node_limit);
    const auto win_in = [&](int length) {
      const Move move = attack(board, length, scope, forced);
      if (move != no_move) table_.record(key, Bounds::mate(length, move));
      if (move == no_move && length > 1) table_.record(scoped, Bounds::failure(length));
      return Win{move, length};
    };
    // A bad defence allows a short win, which is far cheaper to find with a short search. The last
    // length but one is worth trying only once the last has succeeded.
    int length = std::max(fails_within, forced) + 1;
    for (; length < std::max(moves - 1, 2); ++length) {
      if (const Win win = win_in(length); win.move != no_move) return win;
    }
    if (length > moves) {
      table_.record(key, Bounds::failure(moves));
      return {};
    }
    const Win win = win_in(moves);
    if (win.move == no_move) return {};
    const Win quicker = length < moves ? win_in(length) : Win{};
    return quicker.move != no_move ? quicker : win;
  }

  bool loses_within(const Board& board, int moves, Scope scope, int forced) {
    if (moves == 0) return last_moves_.is_over(board);
    if (moves == 1) return last_moves_.loses_in_one(board);
    if (play_ != Play::self && last_moves_.is_over(board)) return true;
    const auto holds = [&](const Board& defended) {
      const int left = std::max(forced - (defended.kings == board.kings ? 1 : 0), 0);
      return !last_moves_.is_own_goal(defended) &&
             find_win(defended, moves, scope, left).move == no_move;
    };
    if (const Move quick = quick_defence(board, moves, forced);
        quick != no_move && holds(play(board, quick)))
      return false;
    search::RankedMoves& defences = lists_.at(2 * moves);
    const bool looks_ahead = moves > 2 && scope.is_exact();
    rank_defences<Cpu>(board, looks_ahead, defences);
    node_limit.tick((looks_ahead ? 6 : 2) * defences.size());
    if (is_known_to_hold(board, defences, moves)) return false;
    if (scope.is_exact()) favour_distant_mates(board, defences, moves, forced);
    const Move defence = first_that(holds, board, defences, moves >= shortest_shared, 1);
    if (defence == no_move) return !defences.empty();
    if (moves == 2) last_defence_ = defence;
    return false;
  }

  /// One after which the search is so short that ranking would cost more; or `no_move`.
  Move quick_defence(const Board& board, int moves, int forced) {
    constexpr int few_replies = 5;
    if (forced > 0 && forced + 1 >= moves) return best_flight<Cpu>(board);
    const auto is_strong_check = [&] {
      return is_legal<Cpu>(board, last_defence_) &&
             count_moves<Cpu>(play(board, last_defence_)) <= few_replies;
    };
    return moves == 2 && Cpu::run(is_strong_check) ? last_defence_ : no_move;
  }

  /// Whether the table knows a defence that holds. Those that it knows to lose are put last.
  bool is_known_to_hold(const Board& board, search::RankedMoves& defences, int moves) {
    constexpr int lost = 1 << 20;
    keys_.clear();
    for (const search::RankedMove& defence : defences)
      table_.prefetch(keys_.emplace_back(play(board, defence.move)));
    for (std::size_t index = 0; index < keys_.size(); ++index) {
      const Bounds known = table_.find(keys_[index]);
      if (known.fails_within >= moves) return true;
      if (known.mates_within <= moves) defences.begin()[index].cost = lost;
    }
    return false;
  }

  /// Far from the end it pays to measure each defence. Nearer, only the king's steps are told
  /// apart.
  void favour_distant_mates(const Board& board, search::RankedMoves& defences, int moves,
                            int forced) {
    const bool measures = measures_ && moves >= 4 && defences.size() > 1;
    if (!measures && forced == 0) return;
    for (search::RankedMove& defence : defences) {
      int left = std::max(forced - (has_bit(board.kings, defence.move.from) ? 0 : 1), 0);
      if (measures)
        left = distance_.forced_moves(play(board, defence.move), moves, left, node_limit);
      search::Cost cost{.total = defence.cost};
      cost.add(weights::self_forced_move, left);
      defence.cost = cost.total;
    }
  }

  /// The cheapest of `ranked` after which `succeeds`, or `no_move`. Threads share the moves after
  /// the first `unshared` by putting off those that another is working on.
  template <class Test>
  Move first_that(const Test& succeeds, const Board& board, search::RankedMoves& ranked,
                  bool is_worth_sharing, std::size_t unshared) {
    constexpr int put_off = 1 << 24;
    const bool is_shared = is_worth_sharing && !shared_.busy.empty();
    for (std::size_t tried = 0; tried < ranked.size();) {
      const Move move = ranked.select(tried);
      const Board next = play(board, move);
      std::optional<BusyMark> mark;
      if (is_shared && tried >= unshared) {
        const std::uint64_t hash = search::Key(next).hash;
        int& cost = ranked.begin()[tried].cost;
        if (cost < put_off && BusyMark::is_set(shared_, hash)) {
          cost = put_off;
          continue;
        }
        mark.emplace(shared_, hash);
      }
      if (succeeds(next)) return move;
      ++tried;
    }
    return no_move;
  }

  Move attack(const Board& board, int moves, Scope scope, int forced) {
    if (moves == 1) return last_moves_.win_in_one(board);
    if (moves == 2 && forced == 1) return last_moves_.confine_and_win(board);
    if (moves == 2 && scope.is_exact()) return last_moves_.win_in_two(board);
    search::RankedMoves& attacks = lists_.at(2 * moves - 1);
    Move& killer = killers_[moves];
    Cpu::run([&] {
      attacks.clear();
      for (const Move move : legal_moves<Cpu>(board)) {
        const int replies = count_moves<Cpu>(play(board, move));
        if (scope.is_exact() || scope.free_moves > 0 || replies <= scope.replies)
          attacks.push_back(move, move == killer ? std::min(replies, 2) : replies);
      }
    });
    node_limit.tick(32);
    const auto works = [&](const Board& next) {
      Scope rest = scope;
      if (scope.free_moves > 0 && count_moves<Cpu>(next) > scope.replies) --rest.free_moves;
      return loses_within(next, moves - 1, rest, forced);
    };
    const Move move = first_that(works, board, attacks, moves >= shortest_shared, 0);
    if (move != no_move) killer = move;
    return move;
  }

  search::Shared& shared_;
  search::Table& table_;
  Play play_;
  bool measures_;
  LastMoves<Cpu> last_moves_;
  MatingDistance<Cpu> distance_;
  /// The last attack that worked with so many moves left, and the last defence that held for two.
  std::array<Move, problem::longest_problem + 1> killers_{};
  Move last_defence_ = no_move;
  std::vector<search::Key> keys_;
  search::PlyLists<search::RankedMoves> lists_;
};

}  // namespace

search::MakeSearcher searcher_for(const problem::Stipulation& stipulation,
                                  search::Shortcuts shortcuts) {
  return [=](search::Shared& shared, Meter* meter, bool portable) {
    return with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<search::Searcher> {
      return std::make_unique<DepthFirst<Cpu>>(shared, meter, stipulation, shortcuts);
    });
  };
}

}  // namespace mansuba::self
