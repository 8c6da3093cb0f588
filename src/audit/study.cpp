// The places in a study where White has more than one move.
#include <algorithm>

#include "audit/examine.hpp"

namespace mansuba::audit {
namespace {

using Place = problem::Search::Place;

class DualFinder {
 public:
  explicit DualFinder(const Examination& work) : search_(work.search), answer_(work.answer) {}

  void follow(const std::vector<Variation>& variations) {
    for (const Variation& variation : variations) {
      const problem::Step& step = variation.step;
      const bool is_in_turn =
          step.mover != (line_.empty() ? opponent(answer_.part.setup.turn) : line_.back().mover);
      if (!is_in_turn) continue;
      if (enter(step)) {
        if (step.mover == answer_.part.role) add(dual_here());
        follow(variation.next);
      }
      leave();
    }
  }

  StudyDual dual_of_key(Move key) {
    enter(search_.step(0, key));
    StudyDual dual = dual_here();
    leave();
    return dual;
  }

 private:
  bool enter(const problem::Step& step) {
    line_.push_back(step);
    places_.push_back(search_.after(places_.back(), step.move));
    return search_.succeeds(places_.back(), 0);
  }

  void leave() {
    line_.pop_back();
    places_.pop_back();
  }

  StudyDual dual_here() {
    StudyDual dual{line_};
    const Place before = places_[places_.size() - 2];
    for (const problem::Step& other : search_.steps(before, line_.back().mover, {})) {
      const Place place = search_.after(before, other.move);
      if (other.move == line_.back().move || !search_.succeeds(place, 0)) continue;
      // The verdict turns on whether there is a second key.
      const std::optional<bool> is_idle =
          search_.only_loses_time(places_, place, line_.size() == 1 && dual.others.empty());
      (!is_idle ? dual.slower : *is_idle ? dual.time_wasters : dual.others).push_back(other);
    }
    return dual;
  }

  /// A solution may give a choice once for each of its moves.
  void add(StudyDual dual) {
    const auto is_same_place = [&dual](const StudyDual& known) {
      return std::equal(known.line.begin(), known.line.end() - 1, dual.line.begin(),
                        dual.line.end() - 1, [](auto& a, auto& b) { return a.move == b.move; });
    };
    std::vector<StudyDual>& duals = answer_.duals;
    if ((!dual.others.empty() || !dual.time_wasters.empty() || !dual.slower.empty()) &&
        std::none_of(duals.begin(), duals.end(), is_same_place))
      duals.push_back(std::move(dual));
  }

  problem::Search& search_;
  ChessAnswer& answer_;
  problem::Line line_;
  std::vector<Place> places_{0};
};

}  // namespace

void find_duals(const Examination& work, const std::vector<Variation>& stated) {
  DualFinder(work).follow(stated);
}

void find_key_duals(const Examination& work) {
  ChessAnswer& answer = work.answer;
  const problem::Solution& solution = answer.solution;
  if (solution.keys.size() < 2) return;
  const bool has_stated_key = !answer.duals.empty() && answer.duals.front().line.size() == 1;
  // No key of a draw is the quickest, so there it is the one that leaves the fewest others.
  std::optional<StudyDual> best;
  for (const Move key : solution.keys) {
    if (has_stated_key || (!solution.main_line.empty() && key != solution.main_line.front()))
      continue;
    StudyDual dual = DualFinder(work).dual_of_key(key);
    if (!best || dual.others.size() < best->others.size()) best = std::move(dual);
  }
  if (best) answer.duals.insert(answer.duals.begin(), std::move(*best));
  if (answer.duals.front().others.empty() && !answer.duals.front().slower.empty())
    throw OutOfBudget{Shortage::memory};
}

}  // namespace mansuba::audit
