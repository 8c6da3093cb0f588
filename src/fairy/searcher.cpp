#include "fairy/searcher.hpp"

#include "search/busy_mark.hpp"

namespace mansuba::fairy {

search::MakeSearcher searcher_for(const Task& task) {
  return [task](search::Shared& shared, Meter* meter, bool /*portable*/) {
    if (is_proof_game(task.stipulation)) return game_searcher(task, shared, meter);
    return (is_forced(task.stipulation) ? forced_searcher : helped_searcher)(task, shared, meter);
  };
}

Searcher::Choices& Searcher::choices_at(const Board& board, int plies) {
  Choices& choices = lists_.at(plies);
  choices.clear();
  LegalMoves(rules, board).any([&choices](const Move& move, const Board& next) {
    choices.push_back({next, move});
    return false;
  });
  node_limit.tick(choices.size());
  return choices;
}

const Searcher::Choice* Searcher::first_that(const std::function<bool(const Board&)>& succeeds,
                                             Choices& choices, bool is_worth_sharing) {
  constexpr int put_off = 1 << 24;
  constexpr int tried = put_off + 1;
  while (!choices.empty()) {
    Choice& choice = *std::min_element(choices.begin(), choices.end(),
                                       [](auto& a, auto& b) { return a.cost < b.cost; });
    if (choice.cost == tried) break;
    std::optional<search::BusyMark> mark;
    if (is_worth_sharing && !shared_.busy.empty()) {
      const std::uint64_t hash = keys(choice.board).hash;
      if (choice.cost < put_off && search::BusyMark::is_set(shared_, hash)) {
        choice.cost = put_off;
        continue;
      }
      mark.emplace(shared_, hash);
    }
    if (succeeds(choice.board)) return &choice;
    choice.cost = tried;
  }
  return nullptr;
}

}  // namespace mansuba::fairy
