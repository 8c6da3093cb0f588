
#include <array>

#include "contest/kit/kit.hpp"

namespace mansuba::contest {

extern const Problem petrick_problem;
extern const Problem jocdesah_problem;
extern const Problem traveling_queen_problem;

std::span<const Problem* const> problems() {
  static constexpr std::array all{&petrick_problem, &jocdesah_problem, &traveling_queen_problem};
  return all;
}

const Problem& problem_named(std::string_view name) {
  for (const Problem* problem : problems()) {
    if (problem->name == lowercase(name)) return *problem;
  }
  throw InputError(
      concat("unknown problem ", quote(name), ": expected one of ",
             join(problems(), ", ", [](const Problem* problem) { return problem->name; })));
}

std::string solve(const Problem& problem, const std::string& input) {
  std::string output;
  read_text(input, [&](LineReader& lines) {
    problem.judge(lines, [&output](std::string_view text) { output += text; });
  });
  return output;
}

std::optional<InputError> find_violation(const Problem& problem, std::string input) {
  try {
    strict::Reader reader(std::move(input));
    problem.validate(reader);
    return std::nullopt;
  } catch (const strict::Violation& violation) {
    return InputError(violation.what(), violation.line);
  }
}

std::string generate(const Problem& problem, std::string_view kind, std::uint64_t seed) {
  const std::vector<Generator> generators = problem.generators();
  for (std::size_t i = 0; i < generators.size(); ++i) {
    if (kind.empty() ? i != seed % problem.default_generators : generators[i].name != kind)
      continue;
    // Two generators with one seed should not be alike.
    std::uint64_t state = seed;
    for (const char letter : generators[i].name) state = mix_bits(state + letter);
    Random random(state);
    while (true) {
      std::string input = generators[i].generate(random);
      if (!find_violation(problem, input)) return input;
    }
  }
  throw InputError(
      concat("unknown kind ", quote(kind), ": ", problem.name, " has ",
             join(generators, ", ", [](const Generator& known) { return known.name; })));
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> all;
  read_text(text, [&all](LineReader& lines) {
    while (const auto line = lines.next())
      all.emplace_back(line->substr(0, line->find_last_not_of(" \t") + 1));
  });
  while (!all.empty() && all.back().empty()) all.pop_back();
  return all;
}

std::optional<std::string> find_mistake(const Problem& problem, LineReader& input,
                                        LineReader& output) {
  OutputLines given(output);
  const bool is_empty = !given.current();
  std::optional<std::string> mistake = problem.check(input, given);
  if (given.fault()) return given.fault();
  return mistake && is_empty ? "the output is empty" : mistake;
}

std::optional<std::string> find_mistake(const Problem& problem, const std::string& input,
                                        const std::string& output) {
  return read_text(input, [&](LineReader& input_lines) {
    return read_text(output, [&](LineReader& output_lines) {
      return find_mistake(problem, input_lines, output_lines);
    });
  });
}

}  // namespace mansuba::contest
