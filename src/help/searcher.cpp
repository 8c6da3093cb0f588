#include "help/searcher.hpp"

#include "mate/goal.hpp"
#include "search/ply_lists.hpp"

namespace mansuba::help {
namespace {

using namespace chess;
using problem::Play;

/// Depth-first search of every line.
template <class Cpu>
class DepthFirst final : public search::Searcher {
 public:
  DepthFirst(search::Shared& shared, Meter* meter, const problem::Stipulation& stipulation)
      : Searcher(meter), table_(shared.table), stipulation_(stipulation) {}

  bool wins(const Board& board, int plies) override {
    node_limit.tick(1);
    if (plies <= 1) return plies == 1 && mate::has_goal_move<Cpu>(board, stipulation_.goal);
    const search::Key key(board);
    const search::Bounds known = table_.find(key);
    // Sound because the side to move fixes whose turn is last, and a line that fits in n plies fits
    // in more.
    if (known.mates_within <= plies) return true;
    if (known.fails_within >= plies) return false;
    MoveList& moves = lists_.at(plies);
    moves.clear();
    Cpu::run([&] { generate_moves<Cpu>(board, moves); });
    const bool succeeds = std::any_of(
        moves.begin(), moves.end(), [&](Move move) { return loses(play(board, move), plies - 1); });
    table_.record(key, succeeds ? search::Bounds::mate(plies) : search::Bounds::failure(plies));
    return succeeds;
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
  [[nodiscard]] bool ends_series(const Board& board) const {
    if (stipulation_.play == Play::direct) return mate::is_goal<Cpu>(board, stipulation_.goal);
    return stipulation_.play == Play::help ? mate::has_goal_move<Cpu>(board, stipulation_.goal)
                                           : mate::must_reach_goal<Cpu>(board, stipulation_.goal);
  }

  search::Table& table_;
  problem::Stipulation stipulation_;
  search::PlyLists<MoveList> lists_;
};

}  // namespace

search::MakeSearcher searcher_for(const problem::Stipulation& stipulation) {
  return [=](search::Shared& shared, Meter* meter, bool portable) {
    return with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<search::Searcher> {
      return std::make_unique<DepthFirst<Cpu>>(shared, meter, stipulation);
    });
  };
}

}  // namespace mansuba::help
