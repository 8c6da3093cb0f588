#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>

#include "cli/batch.hpp"
#include "cli/terminal.hpp"

namespace mansuba::cli {

/// How far a run has got: a bar for the batch, and the state of a long search. Any thread may call
/// it.
class StatusLine {
 public:
  StatusLine(Console& console, const Batch& batch) : console_(console), batch_(batch) {}

  void show_records(std::size_t done, std::optional<double> share);
  void show_search(const Progress& progress);

 private:
  using Clock = std::chrono::steady_clock;

  void draw();

  Console& console_;
  const Batch& batch_;
  std::mutex mutex_;
  Clock::time_point start_ = Clock::now();
  double next_draw_seconds_ = 0.2;
  std::size_t done_ = 0;
  std::optional<double> share_;
  std::optional<Progress> search_;
};

}  // namespace mansuba::cli
