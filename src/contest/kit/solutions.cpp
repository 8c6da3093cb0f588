#include "contest/kit/problem_files.hpp"
#include "mansuba/text.hpp"

namespace mansuba::contest {
namespace {

using Line = std::vector<std::string>::const_iterator;

/// Takes the lines that start with `sign`, and joins them without it.
std::string take_marked(Line& line, Line end, char sign) {
  std::vector<std::string> taken;
  for (; line != end && line->starts_with(sign); ++line) taken.push_back(line->substr(1));
  return join(taken, "\n");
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

}  // namespace mansuba::contest
