#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "base/random.hpp"
#include "mansuba/contest.hpp"
#include "mansuba/notation.hpp"
#include "mansuba/text.hpp"

namespace mansuba::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// For properties so slow that under sanitizers only their first seeds run.
#ifdef MANSUBA_SANITIZED
constexpr int slow_runs(int runs) { return (runs + 5) / 6; }
#else
constexpr int slow_runs(int runs) { return runs; }
#endif

/// Checks `property` with `runs` differently seeded generators, the same in every test run. It
/// stops at the first seed that fails, and names it.
inline void for_seeds(int runs, const std::function<void(Random&)>& property) {
  for (int seed = 1; seed <= runs && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(concat("with Random(", seed, ')'));
    Random random(seed);
    property(random);
  }
}

/// "line: cause" of the `InputError` that `action` throws.
inline std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return concat(error.line(), ": ", error.what());
  }
  return "no error";
}

inline std::vector<std::string> uci(const std::vector<Move>& moves) {
  std::vector<std::string> names(moves.size());
  std::transform(moves.begin(), moves.end(), names.begin(), to_uci);
  return names;
}

inline std::string judged(contest::Judge judge, const std::string& input) {
  StringSource source(input);
  LineReader lines(source);
  std::string output;
  judge(lines, [&output](std::string_view text) { output += text; });
  return output;
}

}  // namespace mansuba::test
