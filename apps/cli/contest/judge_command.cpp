#include <fmt/format.h>

#include <map>

#include "cli/contest/contest.hpp"

namespace mansuba::cli {
namespace {

struct Passes {
  std::size_t passed = 0;
  std::size_t run = 0;

  void add(bool has_passed) {
    passed += has_passed ? 1 : 0;
    ++run;
  }
  [[nodiscard]] bool are_all() const { return passed == run; }
  [[nodiscard]] std::string text() const {
    return concat(passed, " of ", count_of(run, "test"), " passed");
  }
};

std::string score_text(const contest::Problem& problem, const Passes& all,
                       const std::map<const contest::Subtask*, Passes>& by_subtask) {
  std::string text = "\n";
  int score = problem.subtasks.empty() && all.are_all() ? 100 : 0;
  for (const contest::Subtask& subtask : problem.subtasks) {
    const Passes& passes = by_subtask.at(&subtask);
    const int points = passes.are_all() ? subtask.points : 0;
    score += points;
    text += fmt::format("{}: {}, {} of {} points.\n", subtask.name, passes.text(), points,
                        subtask.points);
  }
  return text + output_style().strong(fmt::format("{}. Score: {} of 100.", all.text(), score)) +
         '\n';
}

}  // namespace

int run_contest_judge(const ContestOptions& options) {
  const contest::Problem& problem = *options.problem;
  const Solution solution(options, options.seconds.value_or(problem.seconds),
                          options.memory_megabytes.value_or(problem.memory_megabytes));
  const auto run = [&solution](const std::string& input) { return solution.run(input); };
  const Style style = output_style();
  Console console;
  Passes all;
  std::map<const contest::Subtask*, Passes> by_subtask;
  std::string advice;
  try {
    contest::for_each_test(problem, [&](const contest::Test& test) {
      const contest::Trial trial = judge_run(problem, run, test.input);
      const bool has_passed = trial.outcome == contest::Outcome::accepted;
      if (!has_passed && all.are_all())
        advice = hint_about_files(options, trial) +
                 "mansuba contest stress finds a small input that fails.\n";
      all.add(has_passed);
      by_subtask[test.subtask].add(has_passed);
      const std::string_view verdict = name_of(trial.outcome);
      console.print(fmt::format(
          "{:<36}{}\n", test.path,
          has_passed ? style.solution(verdict) : concat(style.fault(verdict), ": ", trial.detail)));
    });
  } catch (const Stopped&) {
    console.tell("Interrupted.\n");
    return exit_undecided;
  }
  console.print(score_text(problem, all, by_subtask) + advice);
  return all.are_all() ? exit_ok : exit_failed_check;
}

}  // namespace mansuba::cli
