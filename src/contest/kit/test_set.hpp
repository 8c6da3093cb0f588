#pragma once

#include <functional>

#include "contest/kit/problem.hpp"

namespace mansuba::contest {

struct Test {
  /// Under a package's data/, without the ending: "sample/1", "secret/question1/004-tied-paths".
  std::string path;
  /// Null for a sample, and where the problem has none.
  const Subtask* subtask;
  std::string input;

  [[nodiscard]] bool is_sample() const { return path.starts_with("sample/"); }
};

/// Calls `visit` with each of the package's tests as soon as it is made, the samples first.
void for_each_test(const Problem& problem, const std::function<void(const Test&)>& visit);

}  // namespace mansuba::contest
