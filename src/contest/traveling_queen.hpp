#pragma once

#include "base/word_reader.hpp"
#include "mansuba/contest.hpp"
#include "mansuba/tour.hpp"

namespace mansuba::contest {

inline constexpr std::size_t max_scenarios = 1'000'000;

struct Scenario {
  /// Rank 8 first, in upper case.
  std::array<char, 64> squares{};
  std::array<std::size_t, 8> lines{};
};

/// Gives each of a file's scenarios. Throws `InputError`.
void read_scenarios(LineReader& lines, const std::function<void(const Scenario&)>& take);

/// A whole input file in the exact layout.
std::string spell_scenarios(const std::vector<Scenario>& scenarios);

/// Throws `InputError` unless there is one queen and one bishop.
tour::Puzzle to_puzzle(const Scenario& scenario);

/// The squares of the best tour run together, or "impossible".
std::string scenario_answer(const tour::Puzzle& puzzle);

}  // namespace mansuba::contest
