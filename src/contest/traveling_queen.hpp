#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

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

/// Streams a file's scenarios. One missing row would shift every later board, so it reads a block
/// ahead, and gives none of a block in which the blank lines show such a shift.
class ScenarioReader {
 public:
  /// Every call throws `InputError`.
  explicit ScenarioReader(LineReader& lines);

  /// Null at the end; valid until the next call.
  const Scenario* next();

 private:
  void read_block();
  void read_row();
  [[noreturn]] void fail(const std::string& cause) const;

  WordReader words_;
  std::size_t count_;
  std::vector<Scenario> block_;
  std::size_t given_ = 0;
  std::size_t rows_ = 0;
  /// The rows since the last blank line.
  std::size_t run_length_ = 0;
  std::size_t last_line_ = 0;
  /// The first run that is not whole boards, unless later ones have made up for it.
  std::optional<InputError> odd_board_;
};

/// Throws `InputError`.
std::vector<Scenario> read_scenarios(LineReader& lines);

/// A whole input file in the exact layout.
std::string spell_scenarios(const std::vector<Scenario>& scenarios);

/// Throws `InputError` unless there is one queen and one bishop.
tour::Puzzle to_puzzle(const Scenario& scenario);

/// The squares of the best tour run together, or "impossible".
std::string scenario_answer(const tour::Puzzle& puzzle);

}  // namespace mansuba::contest
