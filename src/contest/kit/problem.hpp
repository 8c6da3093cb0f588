#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "contest/judge.hpp"
#include "contest/kit/generators.hpp"
#include "contest/kit/output_lines.hpp"
#include "strict_reader.hpp"

namespace mansuba::contest {

/// Tests whose points are given only when all of them pass.
struct Subtask {
  std::string_view name;
  int points;
  /// Makes any valid input into one of this subtask.
  std::string (*recast)(std::string input);
};

/// All that the kit knows of one contest problem.
struct Problem {
  std::string_view name;
  bool uses_named_files;
  /// The limits of our package, which the plain reference keeps with ease.
  int seconds;
  int memory_megabytes;
  Judge judge;
  void (*validate)(strict::Reader&);
  std::vector<Generator> (*generators)();
  /// A seed alone chooses among the first so many generators. Its bytes are released, so this is
  /// fixed.
  std::size_t default_generators;
  /// Inputs a little simpler than a valid one, boldest first. They need not be valid.
  std::vector<std::string> (*simplify)(const std::string& input);
  /// Why `output` is wrong, in the puzzle's terms, if it is. Throws `InputError` for a bad input.
  std::optional<std::string> (*check)(LineReader& input, OutputLines& output);
  /// None for a problem that is all or nothing.
  std::span<const Subtask> subtasks{};
};

std::span<const Problem* const> problems();
/// Throws `InputError` for an unknown name.
const Problem& problem_named(std::string_view name);

/// The judge's output. Throws `InputError`.
std::string solve(const Problem& problem, const std::string& input);

/// The first rule that `input` breaks, if any.
std::optional<strict::Violation> find_violation(const Problem& problem, std::string input);

/// One valid input. With an empty `kind`, the seed chooses. Throws `InputError` for an unknown
/// kind.
std::string generate(const Problem& problem, std::string_view kind, std::uint64_t seed);

/// Why `output` is wrong, if it is. Line ends and trailing blanks are forgiven. Throws `InputError`
/// for a bad input.
std::optional<std::string> find_mistake(const Problem& problem, LineReader& input,
                                        LineReader& output);
std::optional<std::string> find_mistake(const Problem& problem, const std::string& input,
                                        const std::string& output);

/// Without their ends and trailing blanks, and without blank lines at the end.
std::vector<std::string> lines_of(const std::string& text);

/// Calls `read` with the lines of `text`.
template <class Read>
auto read_text(const std::string& text, Read read) {
  StringSource source(text);
  LineReader lines(source);
  return read(lines);
}

}  // namespace mansuba::contest
