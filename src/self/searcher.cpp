#include "self/searcher.hpp"

#include "search/busy_mark.hpp"
#include "search/ordering.hpp"
#include "search/ply_lists.hpp"
#include "self/last_moves.hpp"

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
template <class Cpu>
class DepthFirst final : public Searcher {
 public:
  DepthFirst(search::Shared& shared, Meter* meter, const problem::Stipulation& stipulation,
             bool prunes)
      : Searcher(meter),
        shared_(shared),
        table_(shared.table),
        play_(stipulation.play),
        last_moves_(stipulation, prunes, node_limit) {}

  bool wins(const Board& board, int moves) override {
    return find_win(board, moves, {}).move != no_move;
  }
  bool loses(const Board& board, int moves) override { return loses_within(board, moves, {}); }

  Win find_win(const Board& board, int moves, Scope scope) override {
    node_limit.tick(1);
    if (moves == 0 || last_moves_.is_obliged(board)) return {};
    if (moves == 1) return {last_moves_.win_in_one(board), 1};
    const search::Key key(board);
    const Bounds known = table_.find(key);
    // Sound because a win within n is a win within more, and none within n is none within fewer.
    if (known.mates_within <= moves) return {known.move, known.mates_within};
    const search::Key scoped = scope.is_exact() ? key : key_within(key, scope);
    const int fails_within = scope.is_exact()
                                 ? known.fails_within
                                 : std::max(known.fails_within, table_.find(scoped).fails_within);
    // A bad defence allows a short win, which is far cheaper to find with a short search.
    for (int length = fails_within + 1; length <= moves; ++length) {
      const Move move = length == 1                       ? last_moves_.win_in_one(board)
                        : length == 2 && scope.is_exact() ? last_moves_.win_in_two(board)
                                                          : attack(board, length, scope);
      if (move != no_move) {
        table_.record(key, Bounds::mate(length, move));
        return {move, length};
      }
      if (length > 1) table_.record(scoped, Bounds::failure(length));
    }
    return {};
  }

  bool loses_within(const Board& board, int moves, Scope scope) override {
    if (moves == 0) return last_moves_.is_over(board);
    if (moves == 1) return last_moves_.loses_in_one(board);
    if (play_ != Play::self && last_moves_.is_over(board)) return true;
    Move& killer = killers_[moves].defence;
    const auto holds = [&](const Board& defended) {
      return !last_moves_.is_own_goal(defended) && find_win(defended, moves, scope).move == no_move;
    };
    // Ranking would cost more than the search after a check that the attacker can hardly answer.
    const auto is_strong_check = [&] {
      return is_legal<Cpu>(board, killer) && count_moves<Cpu>(play(board, killer)) <= 5;
    };
    if (moves == 2 && Cpu::run(is_strong_check) && holds(play(board, killer))) return false;
    search::RankedMoves& defences = lists_.at(2 * moves);
    search::rank_defences<Cpu>(board, killer, defences);
    if (moves > 2 && scope.is_exact()) favour_checks_to_come(board, defences);
    search::rerank_by_table(defences, board, moves, table_);
    node_limit.tick(defences.size());
    const Move defence = first_that(holds, board, defences, moves >= shortest_shared, 1);
    if (defence == no_move) return !defences.empty();
    killer = defence;
    return false;
  }

 private:
  /// The shortest play whose search is worth splitting between threads.
  static constexpr int shortest_shared = 3;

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

  Move attack(const Board& board, int moves, Scope scope) {
    search::RankedMoves& attacks = lists_.at(2 * moves - 1);
    Move& killer = killers_[moves].attack;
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
      return loses_within(next, moves - 1, rest);
    };
    const Move move = first_that(works, board, attacks, moves >= shortest_shared, 0);
    if (move != no_move) killer = move;
    return move;
  }

  /// A check on the defender's next move will cut the attacker's choice there to a few.
  void favour_checks_to_come(const Board& board, search::RankedMoves& defences) {
    Cpu::run([&] {
      for (search::RankedMove& defence : defences) {
        const Board next = play(board, defence.move);
        int checks = 0;
        if (!in_check<Cpu>(next)) {
          const Board passed = pass(next);
          for (const Move move : legal_moves<Cpu>(passed)) {
            const Board checked = play(passed, move);
            checks += in_check<Cpu>(checked) && !is_checkmate<Cpu>(checked) ? 1 : 0;
          }
        }
        constexpr std::array weights{10, 5, 3, 2};
        defence.cost = defence.cost * weights[std::min(checks, 3)] / 2;
      }
    });
    node_limit.tick(8 * defences.size());
  }

  /// The last moves that worked with so many moves left.
  struct Killers {
    Move attack = no_move;
    Move defence = no_move;
  };

  search::Shared& shared_;
  search::Table& table_;
  Play play_;
  LastMoves<Cpu> last_moves_;
  std::array<Killers, problem::longest_problem + 1> killers_{};
  search::PlyLists<search::RankedMoves> lists_;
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
