#pragma once

#include <algorithm>
#include <chrono>

#include "mansuba/budget.hpp"

namespace mansuba {

/// Shares one budget's time among searches that run one after another.
class Countdown {
 public:
  explicit Countdown(const Budget& budget)
      : budget_(budget), start_(budget.seconds ? Clock::now() : Clock::time_point{}) {}

  [[nodiscard]] Budget left() const {
    Budget rest = budget_;
    if (rest.seconds)
      *rest.seconds = std::max(
          0.0, *rest.seconds - std::chrono::duration<double>(Clock::now() - start_).count());
    return rest;
  }

 private:
  using Clock = std::chrono::steady_clock;

  const Budget& budget_;
  Clock::time_point start_;
};

}  // namespace mansuba
