#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "contest/kit/problem.hpp"

namespace mansuba::contest {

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

}  // namespace mansuba::contest
