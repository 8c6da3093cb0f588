#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>
#include <string>

#include "base/random.hpp"
#include "base/text.hpp"
#include "contest/judge.hpp"
#include "mansuba/notation.hpp"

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

/// Checks `property` with `runs` differently seeded generators. Every test run draws the same ones.
inline void for_seeds(int runs, const std::function<void(Random&)>& property) {
  rc::detail::TestParams parameters;
  parameters.seed = 20260101;
  parameters.maxSuccess = runs;
  const auto check = [&property] {
    Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
    property(random);
    RC_ASSERT_FALSE(testing::Test::HasFailure());
  };
  const rc::detail::TestResult result =
      rc::detail::checkTestable(check, rc::detail::TestMetadata{}, parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  const bool passed = result.is<rc::detail::SuccessResult>();
  EXPECT_TRUE(passed) << message.str();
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
