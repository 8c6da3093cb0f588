// Example:
//   const contest::Problem& petrick = contest::problem_named("petrick");
//   const std::string input = generate(petrick, "", 7);
//   assert(!find_violation(petrick, input) && !find_mistake(petrick, input, solve(petrick,
//   input)));
#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "mansuba/source.hpp"

namespace strict {
class Reader;
}

namespace mansuba {
class Random;
}

/// The three contest problems: their answers, tests and packages. docs/contest.md describes them.
namespace mansuba::contest {

class OutputLines;

using Write = std::function<void(std::string_view)>;

/// Turns a judge's input into its output. It throws `InputError` before it writes anything, unless
/// over a megabyte of answers comes before the fault.
using Judge = void (*)(LineReader& lines, const Write& write);

void judge_petrick(LineReader& lines, const Write& write);
void judge_jocdesah(LineReader& lines, const Write& write);
void judge_traveling_queen(LineReader& lines, const Write& write);

/// One way to draw inputs, which `--kind` names; `generate` draws again until one is valid. To give
/// the same bytes everywhere, a generator uses only `Random`, and never draws twice in one
/// expression, where compilers may choose the order.
struct Generator {
  std::string name;
  std::string description;
  std::function<std::string(Random&)> generate;
  /// Slow to solve and to read, so tried last in a stress test.
  bool is_large = false;
  /// How many a package has.
  std::size_t tests = 3;
};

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
std::optional<InputError> find_violation(const Problem& problem, std::string input);

/// One valid input. With an empty `kind`, the seed chooses. Throws `InputError` for an unknown
/// kind.
std::string generate(const Problem& problem, std::string_view kind, std::uint64_t seed);

/// Why `output` is wrong, if it is. Line ends and trailing blanks are forgiven. Throws `InputError`
/// for a bad input.
std::optional<std::string> find_mistake(const Problem& problem, LineReader& input,
                                        LineReader& output);
std::optional<std::string> find_mistake(const Problem& problem, const std::string& input,
                                        const std::string& output);

enum class Outcome : std::uint8_t {
  accepted,
  wrong_answer,
  time_out,
  crash,
  memory_limit,
  output_limit
};

constexpr std::string_view name_of(Outcome outcome) {
  constexpr std::array names{"Accepted", "Wrong answer",          "Time-out",
                             "Crash",    "Memory limit exceeded", "Output limit exceeded"};
  return names[static_cast<int>(outcome)];
}

/// One run of a solution.
struct Trial {
  Outcome outcome = Outcome::accepted;
  std::string detail{};
  std::string output{};
  std::string errors{};
  /// Of the processor.
  double seconds = 0;
};

/// Runs the solution on an input. It does not judge the output.
using Runner = std::function<Trial(const std::string& input)>;

/// Runs the solution, and judges its output.
Trial judge_run(const Problem& problem, const Runner& run, const std::string& input);

struct Failure {
  std::string kind;
  std::uint64_t seed;
  std::string input;
  Trial trial;
};

/// Tries the kinds in turn, or only `kind` if that is not empty, until an input fails.
std::optional<Failure> find_failure(const Problem& problem, const Runner& run, std::size_t runs,
                                    std::uint64_t first_seed, const std::string& kind);

/// Simplifies the input for as long as it stays valid, fails in the same way, and `may_go_on`.
void shrink(const Problem& problem, const Runner& run, Failure& failure,
            const std::function<bool()>& may_go_on);

struct Test {
  /// Under a package's data/, without the ending: "sample/1", "secret/question1/004-tied-paths".
  std::string path;
  /// Null for a sample, and where the problem has none.
  const Subtask* subtask;
  std::string input;
};

/// Calls `visit` with each of the package's tests as soon as it is made, the samples first.
void for_each_test(const Problem& problem, const std::function<void(const Test&)>& visit);

/// Texts by their relative paths.
using Files = std::map<std::string, std::string>;

/// A problem package in the ICPC's legacy format, with what DOMjudge needs beyond it. With
/// `pass_fail` its subtasks earn no points of their own.
Files icpc_package(const Problem& problem, bool pass_fail = false);

/// The same tests as numbered .in and .ok pairs.
Files plain_package(const Problem& problem);

/// The reference solution, in one C++14 file. With `named_files` it uses the judge's files when the
/// input is there, and otherwise the standard streams.
std::string reference_source(const Problem& problem, bool named_files);

}  // namespace mansuba::contest
