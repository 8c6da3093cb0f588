#include <algorithm>

#include "contest/kit/problem_files.hpp"
#include "contest/kit/statement.hpp"
#include "mansuba/text.hpp"

namespace mansuba::contest {
namespace {

std::string problem_yaml(const Problem& problem, const std::vector<std::string>& statement) {
  const std::string& source =
      *std::find_if(statement.begin(), statement.end(),
                    [](const std::string& line) { return line.starts_with("Source: "); });
  return concat(
      "name: ", statement[0].substr(2), "\nsource: \"", source.substr(8, source.size() - 9), "\"\n",
      "# The problem is its authors'. This statement, the data and the programs are Mansuba's, "
      "under the MIT licence.\n",
      problem.subtasks.empty() ? "" : "type: scoring\ngrading:\n  show_test_data_groups: true\n",
      "license: unknown\nvalidation: default\nvalidator_flags: case_sensitive\nlimits:\n  memory: ",
      problem.memory_megabytes, '\n');
}

std::string group_yaml(std::string_view on_reject, int each, int most,
                       std::string_view grader_flags) {
  return concat("on_reject: ", on_reject, "\naccept_score: ", each, "\nrange: 0 ", most,
                "\ngrader_flags: ", grader_flags, '\n');
}

/// A subtask scores the least of its tests, and the problem the sum of its subtasks.
void add_scoring(const Problem& problem, Files& files) {
  if (problem.subtasks.empty()) return;
  files["data/testdata.yaml"] = group_yaml("continue", 0, 100, "sum ignore_sample");
  files["data/sample/testdata.yaml"] = group_yaml("continue", 0, 0, "sum");
  files["data/secret/testdata.yaml"] = group_yaml("continue", 0, 100, "sum");
  for (const Subtask& subtask : problem.subtasks)
    files[concat("data/secret/", subtask.name, "/testdata.yaml")] =
        group_yaml("break", subtask.points, subtask.points, "min");
}

}  // namespace

Files icpc_package(const Problem& problem) {
  const std::vector<std::string> statement = lines_of(own_file(problem, "statement.md"));
  std::string name_space(problem.name);
  std::replace(name_space.begin(), name_space.end(), '-', '_');
  Files files{
      {"problem.yaml", problem_yaml(problem, statement)},
      {"problem_statement/problem.en.tex", statement_as_latex(statement)},
      // DOMjudge reads no LaTeX, and without a stated limit it allows 10 s.
      {"problem.html", statement_as_html(statement)},
      {"domjudge-problem.ini", concat("timelimit='", problem.seconds, "'\n")},
      {"input_validators/validate/main.cpp",
       with_first_replaced(problem_files().at("validator_main.cpp.in"), "@NAMESPACE@", name_space)},
      {"input_validators/validate/strict_reader.hpp", problem_files().at("strict_reader.hpp")},
      {"input_validators/validate/validator.hpp", own_file(problem, "validator.hpp")},
  };
  for (const auto& [path, source] : solutions_of(problem)) files["submissions/" + path] = source;
  for_each_test(problem, [&](const Test& test) {
    files[concat("data/", test.path, ".in")] = test.input;
    files[concat("data/", test.path, ".ans")] = solve(problem, test.input);
  });
  add_scoring(problem, files);
  return files;
}

Files plain_package(const Problem& problem) {
  Files files;
  for_each_test(problem, [&](const Test& test) {
    const std::size_t number = files.size() / 2 + 1;
    files[concat(number, ".in")] = test.input;
    files[concat(number, ".ok")] = solve(problem, test.input);
  });
  return files;
}

}  // namespace mansuba::contest
