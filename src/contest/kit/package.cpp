#include <algorithm>
#include <set>

#include "contest/kit/kit.hpp"

namespace mansuba::contest {
namespace {

/// What is under problems/ in the checkout.
Files problem_files() {
  return {
#include "problem_files.inc"
  };
}

std::string own_file(const Problem& problem, std::string_view name) {
  return problem_files().at(concat(problem.name, '/', name));
}

std::string with_first_replaced(std::string text, std::string_view before, std::string_view after) {
  const std::size_t at = text.find(before);
  if (at == std::string::npos)
    throw std::logic_error(concat("the source no longer holds ", before));
  return text.replace(at, before.size(), after);
}

using Line = std::vector<std::string>::const_iterator;

/// Takes the lines that start with `sign`, and joins them without it.
std::string take_marked(Line& line, Line end, char sign) {
  std::vector<std::string> taken;
  for (; line != end && line->starts_with(sign); ++line) taken.push_back(line->substr(1));
  return join(taken, "\n");
}

/// The reference, and each solution that mistakes.txt makes of it. A path starts with the verdict.
Files solutions_of(const Problem& problem) {
  const std::string reference = reference_source(problem, false);
  Files solutions{{"accepted/reference.cpp", reference}};
  const std::vector<std::string> lines = lines_of(own_file(problem, "mistakes.txt"));
  for (auto line = lines.begin(); line != lines.end();) {
    std::string_view heading = *line++;
    if (take_word(heading) != "==") continue;
    const std::string path(take_word(heading));
    std::string source = reference;
    while (line != lines.end() && line->starts_with('-')) {
      const std::string before = take_marked(line, lines.end(), '-');
      source = with_first_replaced(source, before, take_marked(line, lines.end(), '+'));
    }
    solutions[path] = concat("// ", trim(heading), "\n// Otherwise it is the reference:\n", source);
  }
  return solutions;
}

void for_each_secret_test(const Problem& problem, const Subtask* subtask,
                          const std::function<void(const Test&)>& visit) {
  const std::string folder = subtask == nullptr ? "secret/" : concat("secret/", subtask->name, '/');
  std::set<std::string> inputs;
  for (const Generator& generator : problem.generators()) {
    for (std::size_t seed = 1; seed <= generator.tests; ++seed) {
      std::string input = generate(problem, generator.name, seed);
      if (subtask != nullptr) input = subtask->recast(std::move(input));
      if (!inputs.insert(input).second) continue;
      const std::string number = concat(1000 + inputs.size()).substr(1);
      visit({concat(folder, number, '-', generator.name), subtask, std::move(input)});
    }
  }
}

std::string problem_yaml(const Problem& problem, bool is_scored,
                         const std::vector<std::string>& statement) {
  const std::string& source =
      *std::find_if(statement.begin(), statement.end(),
                    [](const std::string& line) { return line.starts_with("Source: "); });
  return concat(
      "name: ", statement[0].substr(2), "\nsource: \"", source.substr(8, source.size() - 9), "\"\n",
      "# The problem is its authors'. This statement, the data and the programs are Mansuba's, "
      "under the MIT licence.\n",
      !is_scored ? "" : "type: scoring\ngrading:\n  show_test_data_groups: true\n",
      "license: unknown\nvalidation: default\nvalidator_flags: case_sensitive\nlimits:\n  memory: ",
      problem.memory_megabytes, '\n');
}

std::string group_yaml(std::string_view on_reject, int each, int most,
                       std::string_view grader_flags) {
  return concat("on_reject: ", on_reject, "\naccept_score: ", each, "\nrange: 0 ", most,
                "\ngrader_flags: ", grader_flags, '\n');
}

/// A subtask scores the least of its tests, and the problem the sum of its subtasks. Kattis
/// gives no points for a rejected run, so one subtask must be enough to be accepted.
void add_scoring(const Problem& problem, Files& files) {
  files["data/testdata.yaml"] = group_yaml("continue", 0, 100, "sum ignore_sample");
  files["data/sample/testdata.yaml"] = group_yaml("continue", 0, 0, "sum");
  files["data/secret/testdata.yaml"] = group_yaml("continue", 0, 100, "sum accept_if_any_accepted");
  for (const Subtask& subtask : problem.subtasks)
    files[concat("data/secret/", subtask.name, "/testdata.yaml")] =
        group_yaml("break", subtask.points, subtask.points, "min");
}

}  // namespace

std::string reference_source(const Problem& problem, bool named_files) {
  std::string source = own_file(problem, "reference.cpp");
  if (!named_files) return source;
  source =
      with_first_replaced(source, "#include <iostream>", "#include <fstream>\n#include <iostream>");
  return with_first_replaced(
      source, "  solve(std::cin, std::cout);",
      concat("  std::ifstream in(\"", problem.name,
             ".in\");\n  if (in) {\n    std::ofstream out(\"", problem.name,
             ".out\");\n    solve(in, out);\n  } else {\n    solve(std::cin, std::cout);\n  }"));
}

void for_each_test(const Problem& problem, const std::function<void(const Test&)>& visit) {
  int samples = 0;
  for (const auto& [path, text] : problem_files()) {
    if (path.starts_with(concat(problem.name, "/samples/")))
      visit({concat("sample/", ++samples), nullptr, text});
  }
  if (problem.subtasks.empty()) for_each_secret_test(problem, nullptr, visit);
  for (const Subtask& subtask : problem.subtasks) for_each_secret_test(problem, &subtask, visit);
}

Files icpc_package(const Problem& problem, bool pass_fail) {
  const bool is_scored = !pass_fail && !problem.subtasks.empty();
  const std::vector<std::string> statement = lines_of(own_file(problem, "statement.md"));
  std::string name_space(problem.name);
  std::replace(name_space.begin(), name_space.end(), '-', '_');
  Files files{
      {"problem.yaml", problem_yaml(problem, is_scored, statement)},
      {"problem_statement/problem.en.tex", statement_as_latex(statement)},
      // DOMjudge reads no LaTeX, and without a stated limit it allows 10 s.
      {"problem.html", statement_as_html(statement)},
      {"domjudge-problem.ini", concat("timelimit='", problem.seconds, "'\n")},
      {"input_validators/validate/main.cpp",
       with_first_replaced(problem_files().at("validator_main.cpp.in"), "@NAMESPACE@", name_space)},
      {"input_validators/validate/strict_reader.hpp", problem_files().at("strict_reader.hpp")},
      {"input_validators/validate/validator.hpp", own_file(problem, "validator.hpp")},
  };
  for (const auto& [path, source] : solutions_of(problem))
    files["submissions/" +
          (is_scored ? path : replaced(path, "partially_accepted", "wrong_answer"))] = source;
  for_each_test(problem, [&](const Test& test) {
    files[concat("data/", test.path, ".in")] = test.input;
    files[concat("data/", test.path, ".ans")] = solve(problem, test.input);
  });
  if (is_scored) add_scoring(problem, files);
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
