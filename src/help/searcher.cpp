#include "help/searcher.hpp"

#include "mate/goal.hpp"
#include "search/lines.hpp"
#include "search/ply_lists.hpp"

namespace mansuba::help {
namespace {

using namespace chess;
using problem::Play;

/// Depth-first search of every line.
template <class Cpu>
class DepthFirst final : public search::Searcher {
 public:
  DepthFirst(search::Shared& shared, Meter* meter, const problem::Stipulation& stipulation,
             search::Shortcuts shortcuts)
      : Searcher(meter), table_(shared.table), stipulation_(stipulation), shortcuts_(shortcuts) {}

  bool wins(const Board& board, int plies) override {
    if (plies > 1) return wins_at(board, search::Key(board), plies);
    node_limit.tick(stipulation_.goal == problem::Goal::mate ? 1 : 4);
    return plies == 1 && has_goal_move(board);
  }

  bool loses(const Board& board, int plies) override {
    if (!stipulation_.series)
      return (plies % 2 == 0 && mate::is_goal<Cpu>(board, stipulation_.goal)) || wins(board, plies);
    node_limit.tick(1);
    if (ends_series(board)) return true;
    return plies > plies_after_series(stipulation_) && !in_check<Cpu>(board) &&
           wins(pass(board), plies);
  }

 private:
  [[nodiscard]] bool has_goal_move(const Board& board) const {
    return mate::has_goal_move<Cpu>(board, stipulation_.goal, shortcuts_.stalemating_squares);
  }

  bool wins_at(const Board& board, const search::Key& key, int plies) {
    return search::has_line(table_, key, plies, [&](int /*fails_within*/) {
      if (stipulation_.series || plies == 2) return has_move_on_a_line(board, plies);
      search::Stages<Board>& stages = stages_.at(plies);
      stages.clear();
      const bool ends = Cpu::run([&] {
        for (const Move move : legal_moves<Cpu>(board)) {
          const Board next = play(board, move);
          stages.add(next, search::Key(next), table_);
        }
        return plies % 2 == 1 && has_goal_move(board);
      });
      node_limit.tick(stages.size());
      return ends || stages.any([&](const Board& next, const search::Key& next_key) {
        return wins_at(next, next_key, plies - 1);
      });
    });
  }

  bool has_move_on_a_line(const Board& board, int plies) {
    MoveList& moves = lists_.at(plies);
    moves.clear();
    Cpu::run([&] { generate_moves<Cpu>(board, moves); });
    node_limit.tick(1);
    return std::any_of(moves.begin(), moves.end(),
                       [&](Move move) { return loses(play(board, move), plies - 1); });
  }

  [[nodiscard]] bool ends_series(const Board& board) const {
    if (stipulation_.play == Play::direct) return mate::is_goal<Cpu>(board, stipulation_.goal);
    return stipulation_.play == Play::help ? has_goal_move(board)
                                           : mate::must_reach_goal<Cpu>(board, stipulation_.goal);
  }

  search::Table& table_;
  problem::Stipulation stipulation_;
  search::Shortcuts shortcuts_;
  search::PlyLists<MoveList> lists_;
  search::PlyLists<search::Stages<Board>> stages_;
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

}  // namespace mansuba::help
