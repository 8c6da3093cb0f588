#pragma once

#include <fmt/format.h>

#include <chrono>

#include "cli/batch.hpp"
#include "cli/console.hpp"

namespace mansuba::cli {

/// How far a run has got: a bar for the batch, and the state of a long search. Any thread may call
/// it.
class StatusLine {
 public:
  StatusLine(Console& console, const Batch& batch) : console_(console), batch_(batch) {}

  void show_records(std::size_t done, std::optional<double> share) {
    if (!console_.shows_status) return;
    const std::lock_guard lock(mutex_);
    done_ = done;
    share_ = share;
    search_.reset();
    draw();
  }

  void show_search(const Progress& progress) {
    const std::lock_guard lock(mutex_);
    search_ = progress;
    draw();
  }

 private:
  using Clock = std::chrono::steady_clock;

  static std::string clock_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::min(seconds, 1e9));
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
  }

  void draw() {
    const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
    if (elapsed < next_draw_seconds_) return;
    next_draw_seconds_ = elapsed + 0.1;
    std::string text;
    if (share_ > 0) {
      constexpr int width = 16;
      const double share = std::min(*share_, 1.0);
      text = fmt::format("[{:<{}}] {:.0f}%, {} left, ",
                         std::string(static_cast<std::size_t>(share * width), '#'), width,
                         100 * share, clock_text(elapsed * (1 - share) / share));
    }
    if (done_ > 0)
      text += fmt::format("{}, {:.0f}/s ", count_of(done_, batch_.record_noun),
                          static_cast<double>(done_) / elapsed);
    if (search_) {
      text += fmt::format("{} {} >= {}, {:.1f}M nodes", clock_text(elapsed),
                          batch_.read.subject == Subject::walk ? "toll" : "moves",
                          search_->lower_bound, static_cast<double>(search_->nodes) / 1e6);
    }
    console_.show_status(text);
  }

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
