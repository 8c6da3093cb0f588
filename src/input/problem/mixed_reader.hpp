#pragma once

#include <memory>
#include <variant>

#include "input/problem/task.hpp"

namespace mansuba::input {

/// A puzzle for any of the questions.
struct MixedTask {
  struct Defaults {
    MateTask::Defaults mate{};
    ProblemTask::Defaults problem{};
    TourTask::Defaults tour{};
    WalkTask::Defaults walk{};
  };

  /// Behind a pointer, since GCC 12 warns wrongly when a variant of such large types is moved.
  template <class... Tasks>
  using OneOf = std::variant<std::unique_ptr<Tasks>...>;

  /// Null if it is of another kind.
  template <class Task>
  [[nodiscard]] Task* as() const {
    const auto* found = std::get_if<std::unique_ptr<Task>>(&task);
    return found == nullptr ? nullptr : found->get();
  }

  OneOf<MateTask, ProblemTask, TourTask, WalkTask> task;
};

}  // namespace mansuba::input
