#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "cli/contest/contest.hpp"

namespace mansuba::cli {
namespace {

namespace fs = std::filesystem;
using contest::Outcome;

struct Passes {
  std::size_t passed = 0;
  std::size_t tests = 0;
  bool has_failed = false;

  [[nodiscard]] std::string text() const {
    return concat(passed, " of ", count_of(tests, "test"), " passed");
  }
};

/// How one solution did.
struct Card {
  std::string name;
  /// Why it was not run, or else its first failure.
  std::string remark{};
  Passes all{};
  std::map<const contest::Subtask*, Passes> by_subtask{};
  double most_seconds = 0;
  nlohmann::ordered_json tests = nlohmann::ordered_json::array();

  void add(const contest::Test& test, const contest::Trial& trial) {
    const bool has_passed = trial.outcome == Outcome::accepted;
    for (Passes* passes : {&all, &by_subtask[test.subtask]}) {
      ++passes->tests;
      passes->passed += has_passed ? 1 : 0;
      passes->has_failed |= !has_passed;
    }
    if (!has_passed && remark.empty())
      remark = concat(name_of(trial.outcome), " on ", test.path, ": ", trial.detail);
    most_seconds = std::max(most_seconds, trial.seconds);
    tests.push_back(
        {{"test", test.path},
         {"verdict", replaced(replaced(lowercase(name_of(trial.outcome)), " ", "_"), "-", "_")},
         {"seconds", std::round(1000 * trial.seconds) / 1000}});
    if (!has_passed) tests.back()["detail"] = trial.detail;
  }

  [[nodiscard]] int points(const contest::Subtask& subtask) const {
    return by_subtask.contains(&subtask) && !by_subtask.at(&subtask).has_failed ? subtask.points
                                                                                : 0;
  }

  [[nodiscard]] int score(const contest::Problem& problem) const {
    int sum = problem.subtasks.empty() && remark.empty() ? 100 : 0;
    for (const contest::Subtask& subtask : problem.subtasks) sum += points(subtask);
    return sum;
  }

  [[nodiscard]] std::string json(const contest::Problem& problem) const {
    nlohmann::ordered_json json{{"solution", name},
                                {"problem", problem.name},
                                {"score", score(problem)},
                                {"passed", all.passed},
                                {"run", all.tests}};
    for (const contest::Subtask& subtask : problem.subtasks)
      json["subtasks"][std::string(subtask.name)] = points(subtask);
    if (!remark.empty()) json["remark"] = remark;
    json["tests"] = tests;
    return json_line(json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
};

contest::Trial judge(const ContestOptions& options, const Solution& solution,
                     const contest::Test& test) {
  return judge_run(
      *options.problem, [&solution](const std::string& input) { return solution.run(input); },
      test.input);
}

int judge_command(const ContestOptions& options, const Solution& solution, Console& console) {
  const contest::Problem& problem = *options.problem;
  const Style style = output_style();
  Card card{join(options.command, " ")};
  std::string advice;
  contest::for_each_test(problem, [&](const contest::Test& test) {
    const contest::Trial trial = judge(options, solution, test);
    const bool has_passed = trial.outcome == Outcome::accepted;
    if (!has_passed && advice.empty())
      advice = hint_about_files(options, trial) +
               "mansuba contest stress finds a small input that fails.\n";
    card.add(test, trial);
    const std::string_view verdict = name_of(trial.outcome);
    if (!options.json)
      console.print(fmt::format(
          "{:<36}{}\n", test.path,
          has_passed ? style.solution(verdict) : concat(style.fault(verdict), ": ", trial.detail)));
  });
  std::string text = "\n";
  for (const contest::Subtask& subtask : problem.subtasks)
    text += concat(subtask.name, ": ", card.by_subtask[&subtask].text(), ", ", card.points(subtask),
                   " of ", subtask.points, " points.\n");
  text +=
      style.strong(concat(card.all.text(), ". Score: ", card.score(problem), " of 100.")) + '\n';
  console.print(options.json ? card.json(problem) : text + advice);
  return card.all.has_failed ? exit_failed_check : exit_ok;
}

/// A class's files in order, also those in a folder for each pupil. Hidden ones are passed over.
std::set<fs::path> files_in(const fs::path& folder) {
  std::set<fs::path> files;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
    const bool is_hidden = entry->path().filename().string().starts_with('.');
    if (is_hidden) entry.disable_recursion_pending();
    if (!is_hidden && entry->is_regular_file()) files.insert(entry->path());
  }
  if (files.empty()) throw UsageError(concat(printable(folder.string()), " holds no solution"));
  return files;
}

std::string scoreboard(const contest::Problem& problem,
                       const std::multimap<int, Card, std::greater<>>& cards) {
  std::size_t width = 8;
  for (const auto& entry : cards) width = std::max(width, entry.second.name.size());
  std::string text = fmt::format("Rank  {:<{}}  Score", "Solution", width);
  for (const contest::Subtask& subtask : problem.subtasks) text += concat("  ", subtask.name);
  text += "  Slowest\n";
  for (const auto& [score, card] : cards) {
    text += fmt::format("{:>4}  {:<{}}  {:>5}",
                        std::distance(cards.begin(), cards.lower_bound(score)) + 1,
                        printable(card.name), width, score);
    for (const contest::Subtask& subtask : problem.subtasks)
      text += fmt::format("  {:>{}}", card.points(subtask), subtask.name.size());
    text += fmt::format("  {:>5.2f} s{}{}\n", card.most_seconds, card.remark.empty() ? "" : "  ",
                        card.remark);
  }
  return text;
}

/// As on a judge, a group of tests ends at its first failure.
int judge_class(const ContestOptions& options, Solution& solution, Console& console) {
  const contest::Problem& problem = *options.problem;
  const std::set<fs::path> files = files_in(options.command.front());
  std::vector<contest::Test> tests;
  contest::for_each_test(problem, [&tests](const contest::Test& test) { tests.push_back(test); });
  std::multimap<int, Card, std::greater<>> cards;
  for (const fs::path& file : files) {
    Card card{file.lexically_relative(options.command.front())};
    console.show_status(concat(cards.size() + 1, " of ", files.size(), ": ", printable(card.name)));
    card.remark = solution.adopt(file).value_or("");
    try {
      for (const contest::Test& test : card.remark.empty() ? tests : std::span<contest::Test>()) {
        if (!card.by_subtask.contains(test.subtask) || !card.by_subtask[test.subtask].has_failed)
          card.add(test, judge(options, solution, test));
      }
    } catch (const UsageError& error) {
      card = {card.name, concat("Not run: ", error.what())};
    }
    const int score = card.score(problem);
    cards.emplace(score, std::move(card));
  }
  const auto json = [&problem](const auto& entry) { return entry.second.json(problem); };
  console.print(options.json ? join(cards, "", json) : scoreboard(problem, cards));
  return cards.rbegin()->first == 100 ? exit_ok : exit_failed_check;
}

}  // namespace

int run_contest_judge(const ContestOptions& options) {
  Solution solution(options, options.seconds.value_or(options.problem->seconds),
                    options.memory_megabytes.value_or(options.problem->memory_megabytes));
  Console console;
  const bool is_class = options.command.size() == 1 && fs::is_directory(options.command.front());
  return is_class ? judge_class(options, solution, console)
                  : judge_command(options, solution, console);
}

}  // namespace mansuba::cli
