#include "audit/mate_audit.hpp"

#include <algorithm>
#include <utility>

#include "audit/claim_judge.hpp"
#include "compose/difficulty.hpp"
#include "endgame/material.hpp"

namespace mansuba::audit {
namespace {

constexpr int default_limit = mate::Options{}.max_moves;

/// Asks the solver the questions that a task and a request call for.
class MateExaminer {
 public:
  MateExaminer(MateAudit& audit, const MateRequest& request, const Budget& budget)
      : audit_(audit),
        task_(audit.task),
        result_(audit.result),
        request_(request),
        solver_(budget, request.tablebase) {}

  void examine() {
    if (request_.proof) solver_.leave_room_for_proof();
    if (request_.mated || task_.stated_mated_in) {
      const int stated = task_.stated_mated_in.value_or(task_.max_moves);
      find_defeat(request_.max_moves.value_or(std::min(stated, mate::longest_mate)));
      // The limit was given for the opponent's mate.
      if (!task_.stated_moves)
        audit_.options.max_moves = std::min(audit_.options.max_moves, default_limit);
    }
    if (!audit_.defeat || audit_.defeat->status == Status::none) find_mate();
    attempt([this] { serve_lesson(); });
    const bool has_no_mate = result_.status == Status::none && !audit_.is_mated();
    if (has_no_mate && task_.states_no_mate) {
      attempt([this] { settle_both_sides(); });
    } else if (has_no_mate && is_worth_looking_further()) {
      // The answer that was asked for stands even if the budget does not allow this.
      run_within_budget([this] { look_further(); });
    }
    attempt([this] {
      judge_claim(audit_, solver_);
      if (request_.choices && !request_.first) list_choices();
      if (request_.proof) certify();
    });
  }

 private:
  void give_up(Shortage shortage) {
    result_.status = Status::undecided;
    result_.shortage = shortage;
  }

  template <class Work>
  void attempt(Work work) {
    if (const std::optional<Shortage> shortage = run_within_budget(work)) give_up(*shortage);
  }

  /// Calls `solve` with the options. Under `first`, any mate within a limit past the stated length
  /// could leave the claim open, so the stated length is tried first.
  template <class Answer, class Solve>
  Answer solve_stated_first(mate::Options options, std::optional<int> stated,
                            int Answer::* ruled_out, Solve solve) const {
    const int limit = options.max_moves;
    if (options.first) options.max_moves = std::min(limit, stated.value_or(limit));
    Answer answer = solve(options);
    if (answer.status == Status::none && options.max_moves != limit) {
      const int searched = std::exchange(options.max_moves, limit);
      answer = solve(options);
      answer.*ruled_out = std::max(answer.*ruled_out, searched);
      answer.shortest = answer.moves == answer.*ruled_out + 1;
    }
    // The tree is drawn last, so all the rest is there.
    if (request_.may_drop_tree && answer.shortage == Shortage::memory && !answer.solution.empty()) {
      answer.status = Status::solved;
      answer.shortage.reset();
    }
    return answer;
  }

  void find_mate() {
    const std::optional<Move> key = task_.stated_keys.empty() || task_.stated_mated_in
                                        ? std::nullopt
                                        : std::optional(task_.stated_keys.front());
    result_ = solve_stated_first(
        audit_.options, task_.stated_moves, &mate::Result::no_mate_within,
        [&](const mate::Options& options) { return solver_.solve(task_.position, options, key); });
  }

  void find_defeat(int limit) {
    mate::Options asked = audit_.options;
    asked.max_moves = limit;
    const mate::Defeat& defeat = audit_.defeat.emplace(
        solve_stated_first(asked, task_.stated_mated_in, &mate::Defeat::not_mated_within,
                           [&](const mate::Options& options) {
                             return solver_.solve_mated(task_.position, options);
                           }));
    if (defeat.shortage) give_up(*defeat.shortage);
    if (!audit_.is_mated()) return;
    // Both sides cannot have a forced mate.
    result_.never = true;
    result_.no_mate_within = std::max(result_.no_mate_within, limit);
  }

  void serve_lesson() {
    if (result_.shortage) return;
    if (request_.attempt)
      audit_.attempt = judge_attempt(audit_, *request_.attempt, *request_.language, solver_);
    if (request_.answer_key && result_.status == Status::solved && !request_.first)
      audit_.answer_key = make_answer_key(task_.position, result_, solver_);
  }

  [[nodiscard]] bool is_worth_looking_further() const {
    return request_.looks_further && !request_.max_moves && !task_.stated_moves &&
           task_.max_moves == default_limit &&
           endgame::count_men(chess::board_of(task_.position)) < endgame::most_men;
  }

  void look_further() {
    if (result_.never) return;
    const std::optional<endgame::Distance> distance =
        solver_.distance(task_.position, task_.position.turn());
    if (!distance) return;
    result_.never = !endgame::is_mate(*distance);
    if (!result_.never) audit_.longer_mate = *distance;
  }

  void settle_both_sides() {
    look_further();
    if (audit_.longer_mate) return;
    const std::optional<endgame::Distance> distance =
        solver_.distance(task_.position, opponent(task_.position.turn()));
    if (distance && !endgame::is_mate(*distance)) {
      audit_.defeat = {.not_mated_within = audit_.options.max_moves, .never = true};
    } else if (distance || !audit_.defeat) {
      find_defeat(std::max<int>(distance.value_or(0), audit_.options.max_moves));
    }
  }

  void list_choices() {
    mate::Choices choices;
    if (result_.tree) {
      solver_.add_choices(task_.position, *result_.tree, choices);
    } else if (audit_.is_mated()) {
      for (const auto& [defence, answer] : *audit_.defeat->variations)
        solver_.add_choices(task_.position.after(defence), answer, choices);
    } else {
      return;
    }
    audit_.choices = std::move(choices);
  }

  void certify() {
    if (result_.status == Status::solved)
      audit_.proof = solver_.certify(task_.position, result_.keys.front(), result_.moves);
    if (audit_.is_mated())
      audit_.proof = solver_.certify(task_.position, std::nullopt, audit_.defeat->moves);
  }

  MateAudit& audit_;
  const input::MateTask& task_;
  mate::Result& result_;
  const MateRequest& request_;
  mate::Solver solver_;
};

}  // namespace

std::optional<int> MateAudit::difficulty() const {
  if (!length()) return std::nullopt;
  return compose::mate_difficulty(task.position, result.solution);
}

Verdicts MateAudit::verdicts() const {
  const bool is_unique = length() && !options.first && result.keys.size() == 1;
  const bool has_failed = attempt && (attempt->fault || attempt->excess > 0);
  return verdicts_for(result.status, claim) |
         (result.keys.size() > 1 ? set_of(Verdict::several_keys) : 0) |
         (is_unique ? set_of(Verdict::unique) : 0) | (has_failed ? set_of(Verdict::failed) : 0);
}

MateAudit examine(input::MateTask task, const MateRequest& request, const Budget& budget) {
  if (!task.states_length()) task.max_moves = std::max(task.max_moves, request.least_max_moves);
  const mate::Options options{request.max_moves.value_or(task.max_moves), request.first,
                              request.tree, request.tries};
  MateAudit audit{std::move(task), options, {}};
  MateExaminer(audit, request, budget).examine();
  return audit;
}

}  // namespace mansuba::audit
