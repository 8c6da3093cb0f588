// Helpself play: every line of help play, with a selfmate in one at its end.
#include "search/lines.hpp"
#include "search/ply_lists.hpp"
#include "self/last_moves.hpp"
#include "self/searcher.hpp"

namespace mansuba::self {
namespace {

using namespace chess;

template <class Cpu>
class HelpedSearcher final : public search::Searcher {
 public:
  HelpedSearcher(search::Shared& shared, Meter* meter, problem::Goal goal, bool prunes)
      : Searcher(meter),
        table_(shared.table),
        last_moves_({.play = problem::Play::self, .goal = goal}, prunes, node_limit) {}

  bool wins(const Board& board, int plies) override {
    return plies > 1 && wins_at(board, search::Key(board), plies);
  }
  bool loses(const Board& board, int plies) override {
    return (plies % 2 == 1 && last_moves_.is_over(board)) || wins(board, plies);
  }

 private:
  bool wins_at(const Board& board, const search::Key& key, int plies) {
    return search::has_line(table_, key, plies, [&](int fails_within) {
      // White's forcing moves have a search of their own, and are sought only once.
      return (plies % 2 == 0 && fails_within == 0 && last_moves_.win_in_one(board) != no_move) ||
             (plies > 2 && goes_on(board, plies));
    });
  }

  bool goes_on(const Board& board, int plies) {
    search::Stages<Board>& stages = stages_.at(plies);
    stages.clear();
    Cpu::run([&] {
      for (const Move move : legal_moves<Cpu>(board)) {
        const Board next = play(board, move);
        stages.add(next, search::Key(next), table_);
      }
    });
    node_limit.tick(stages.size());
    return stages.any(
        [&](const Board& next, const search::Key& key) { return wins_at(next, key, plies - 1); });
  }

  search::Table& table_;
  LastMoves<Cpu> last_moves_;
  search::PlyLists<search::Stages<Board>> stages_;
};

}  // namespace

search::MakeSearcher helped_searcher_for(problem::Goal goal, search::Shortcuts shortcuts) {
  return [=](search::Shared& shared, Meter* meter, bool portable) {
    return with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<search::Searcher> {
      return std::make_unique<HelpedSearcher<Cpu>>(shared, meter, goal, shortcuts.last_attacks);
    });
  };
}

}  // namespace mansuba::self
