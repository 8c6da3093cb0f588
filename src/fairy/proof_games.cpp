// Proof games: every line, depth first.
#include "fairy/searcher.hpp"
#include "search/lines.hpp"
#include "search/node_index.hpp"

namespace mansuba::fairy {
namespace {

class GameSearcher final : public Searcher {
 public:
  GameSearcher(const Task& task, search::Shared& shared, Meter* meter)
      : Searcher(task, shared, meter),
        diagram_(*task.diagram),
        is_exact_(task.stipulation.shorter != problem::Shorter::by_moves) {}

  bool is_goal(const Board& board) override {
    return board.sides == diagram_.sides && board.men == diagram_.men &&
           (is_exact_ || board.turn == diagram_.turn);
  }

  bool wins(const Board& board, int plies) override {
    return plies > 0 && any_next(board, [&](const Board& next) { return loses(next, plies - 1); });
  }

  /// The table knows only whether the diagram is within reach. That leaves few positions, of which
  /// the exact length is then asked.
  bool loses(const Board& board, int plies) override {
    if (!is_within(board, plies)) return false;
    if (!is_exact_ || plies == 0) return true;
    const search::Stage stage{keys(board), plies};
    if (const auto known = exact_.find(stage); known != exact_.end()) return known->second;
    if (exact_.size() > thread_bytes / 2 / search::stage_entry_bytes) exact_.clear();
    const bool has_game = wins(board, plies);
    return exact_[stage] = has_game;
  }

 private:
  template <class Test>
  bool any_next(const Board& board, const Test& test) {
    return LegalMoves(rules, board).any([&](Move, const Board& next) {
      node_limit.tick(1);
      return test(next);
    });
  }

  /// No move adds a man.
  bool is_within(const Board& board, int plies) {
    if (is_goal(board)) return true;
    if (plies == 0 || std::popcount(board.occupied()) < std::popcount(diagram_.occupied()))
      return false;
    const auto search = [&](int) {
      return any_next(board, [&](const Board& next) { return is_within(next, plies - 1); });
    };
    return plies == 1 ? search(0) : search::has_line(shared_.table, keys(board), plies, search);
  }

  const Board& diagram_;
  bool is_exact_;
  search::StageMap<bool> exact_;
};

}  // namespace

std::unique_ptr<Searcher> game_searcher(const Task& task, search::Shared& shared, Meter* meter) {
  return std::make_unique<GameSearcher>(task, shared, meter);
}

}  // namespace mansuba::fairy
