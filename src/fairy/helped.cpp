// Help, helpself and series play: every line, depth first.
#include "fairy/searcher.hpp"
#include "search/lines.hpp"

namespace mansuba::fairy {
namespace {

using problem::Play;

class HelpedSearcher final : public Searcher {
 public:
  using Searcher::Searcher;

  bool wins(const Board& board, int plies) override {
    if (plies <= 1) return plies == 1 && finish.has_goal_move(board);
    return wins_at(board, keys(board), plies);
  }

  bool loses(const Board& board, int plies) override {
    if (stipulation_.series) return ends_series(board) || goes_on(board, plies);
    const bool is_help = stipulation_.play == Play::help;
    return ((plies % 2 == 0) == is_help && ends_here(board)) ||
           ((is_help || plies > 1) && wins(board, plies));
  }

 private:
  static constexpr int shortest_shared = 5;

  bool wins_at(const Board& board, const search::Key& key, int plies) {
    return search::has_line(shared_.table, key, plies,
                            [&](int fails_within) { return search(board, plies, fails_within); });
  }

  bool search(const Board& board, int plies, int fails_within) {
    const Play play = stipulation_.play;
    if (plies == 1) return finish.has_goal_move(board);
    if (stipulation_.series && play == Play::reflex && finish.has_goal_move(board)) return false;
    if (!stipulation_.series && plies == 2) return ends_in_one(board);
    // The moves that end a series are sought apart from the others, and only once.
    if (stipulation_.series && fails_within == 0 && ends_in_one(board)) return true;
    if (stipulation_.series && plies == fewest_plies(stipulation_)) return false;
    if (plies >= shortest_shared && !shared_.busy.empty()) {
      const auto works = [&](const Board& next) {
        return stipulation_.series ? goes_on(next, plies - 1) : loses(next, plies - 1);
      };
      return first_that(std::ref(works), choices_at(board, plies), true) != nullptr;
    }
    return search_in_one_batch(board, plies);
  }

  bool search_in_one_batch(const Board& board, int plies) {
    search::Stages<Board>& stages = stages_.at(plies);
    stages.clear();
    const bool may_end = (plies % 2 == 1) == (stipulation_.play == Play::help);
    const bool ends = LegalMoves(rules, board).any([&](Move, const Board& next) {
      if (stipulation_.series && rules.is_checked(next, next.turn)) return false;
      const Board stage = stipulation_.series ? rules.pass_in_series(next) : next;
      stages.add(stage, keys(stage), shared_.table);
      return !stipulation_.series && may_end && ends_here(next);
    });
    node_limit.tick(stages.size());
    return ends || stages.any([&](const Board& next, const search::Key& key) {
      return wins_at(next, key, plies - 1);
    });
  }

  /// After White's move in help or helpself play.
  bool ends_here(const Board& board) {
    return stipulation_.play == Play::help ? finish.is_goal(board) : finish.must_reach_goal(board);
  }

  /// Whether one move of the side to move is enough.
  bool ends_in_one(const Board& board) {
    const Play play = stipulation_.play;
    if (play == Play::direct) return finish.has_goal_move(board);
    if (play == Play::help || play == Play::reflex) return finish.can_allow_goal(board);
    if (play == Play::self || !stipulation_.series) return finish.can_force_goal(board);
    return LegalMoves(rules, board).any([this](const Move&, const Board& next) {
      return finish.can_force_goal(next);
    });
  }

  /// Both are asked after a move of the series.
  bool ends_series(const Board& board) {
    switch (stipulation_.play) {
      case Play::direct: return finish.is_goal(board);
      case Play::self: return finish.must_reach_goal(board);
      case Play::helpself: return finish.can_force_goal(board);
      default: return finish.has_goal_move(board);
    }
  }
  bool goes_on(const Board& board, int plies) {
    return plies > plies_after_series(stipulation_) && !rules.is_checked(board, board.turn) &&
           wins(rules.pass_in_series(board), plies);
  }

  search::PlyLists<search::Stages<Board>> stages_;
};

}  // namespace

std::unique_ptr<Searcher> helped_searcher(const Task& task, search::Shared& shared, Meter* meter) {
  return std::make_unique<HelpedSearcher>(task, shared, meter);
}

}  // namespace mansuba::fairy
