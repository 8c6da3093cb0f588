#include "contest/kit/package.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "base/text.hpp"
#include "contest/kit/latex.hpp"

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

std::string replaced(std::string text, std::string_view before, std::string_view after) {
  const std::size_t at = text.find(before);
  if (at == std::string::npos)
    throw std::logic_error(concat("the source no longer holds ", before));
  return text.replace(at, before.size(), after);
}

std::string variant_source(const Problem& problem, const Variant& variant) {
  std::string source = reference_source(problem, false);
  for (const auto& [before, after] : variant.edits) source = replaced(source, before, after);
  return concat("// ", variant.description, " Otherwise it is the reference:\n", source);
}

struct Test {
  std::string name;
  std::string input;
};

std::vector<Test> sample_tests(const Problem& problem) {
  std::vector<Test> tests;
  for (const auto& [path, text] : problem_files()) {
    if (path.starts_with(concat(problem.name, "/samples/")))
      tests.push_back({concat(tests.size() + 1), text});
  }
  return tests;
}

std::vector<Test> secret_tests(const Problem& problem) {
  const std::vector<Kind> kinds = problem.kinds();
  const std::size_t seeds = std::max<std::size_t>(2, 40 / kinds.size());
  std::vector<Test> tests;
  std::set<std::string> inputs;
  for (const Kind& kind : kinds) {
    for (std::size_t seed = 1; seed <= seeds; ++seed) {
      std::string input = generate(problem, kind.name, seed);
      const std::size_t number = tests.size() + 1;
      if (inputs.insert(input).second)
        tests.push_back({concat(number < 10 ? "0" : "", number, '-', kind.name), std::move(input)});
    }
  }
  return tests;
}

std::string problem_yaml(const Problem& problem, const std::vector<std::string>& statement) {
  const std::string& source =
      *std::find_if(statement.begin(), statement.end(),
                    [](const std::string& line) { return line.starts_with("Source: "); });
  return concat(
      "name: ", statement[0].substr(2), "\nsource: \"", source.substr(8, source.size() - 9), "\"\n",
      "# The problem is its authors'. This statement, the data and the programs are Mansuba's, "
      "under the MIT licence.\n",
      "license: unknown\nvalidation: default\nvalidator_flags: case_sensitive\nlimits:\n  memory: ",
      problem.memory_megabytes, '\n');
}

}  // namespace

std::string reference_source(const Problem& problem, bool named_files) {
  std::string source = own_file(problem, "reference.cpp");
  if (!named_files) return source;
  source = replaced(source, "#include <iostream>", "#include <fstream>\n#include <iostream>");
  return replaced(
      source, "  solve(std::cin, std::cout);",
      concat("  std::ifstream in(\"", problem.name,
             ".in\");\n  if (in) {\n    std::ofstream out(\"", problem.name,
             ".out\");\n    solve(in, out);\n  } else {\n    solve(std::cin, std::cout);\n  }"));
}

Files icpc_package(const Problem& problem) {
  const std::vector<std::string> statement = lines_of(own_file(problem, "statement.md"));
  std::string name_space(problem.name);
  std::replace(name_space.begin(), name_space.end(), '-', '_');
  Files files{
      {"problem.yaml", problem_yaml(problem, statement)},
      {"problem_statement/problem.en.tex", statement_as_latex(statement)},
      {"input_validators/validate/main.cpp",
       replaced(problem_files().at("validator_main.cpp.in"), "@NAMESPACE@", name_space)},
      {"input_validators/validate/strict_reader.hpp", problem_files().at("strict_reader.hpp")},
      {"input_validators/validate/validator.hpp", own_file(problem, "validator.hpp")},
      {"submissions/accepted/reference.cpp", reference_source(problem, false)},
  };
  for (const Variant& variant : problem.variants())
    files[concat("submissions/", variant.path)] = variant_source(problem, variant);
  for (const auto& [group, tests] :
       {std::pair("sample", sample_tests(problem)), std::pair("secret", secret_tests(problem))}) {
    for (const auto& [name, input] : tests) {
      files[concat("data/", group, '/', name, ".in")] = input;
      files[concat("data/", group, '/', name, ".ans")] = solve(problem, input);
    }
  }
  return files;
}

Files plain_package(const Problem& problem) {
  Files files;
  for (const std::vector<Test>& tests : {sample_tests(problem), secret_tests(problem)}) {
    for (const Test& test : tests) {
      const std::size_t number = files.size() / 2 + 1;
      files[concat(number, ".in")] = test.input;
      files[concat(number, ".ok")] = solve(problem, test.input);
    }
  }
  return files;
}

}  // namespace mansuba::contest
