#pragma once

#include <atomic>
#include <functional>
#include <map>

#include "cli/report.hpp"
#include "cli/selection.hpp"

namespace mansuba::cli {

/// Takes the chosen answers in input order, and passes on the first so many in the selection's
/// order. It holds no more of them than it may yet need.
class Shortlist {
 public:
  Shortlist(const Selection& selection, std::function<void(const Report&)> write)
      : is_sorted_(selection.order != Selection::Order::input),
        room_(selection.take.value_or(std::numeric_limits<std::size_t>::max())),
        write_(std::move(write)) {}

  void add(const Candidate& candidate) {
    if (is_sorted_) {
      waiting_.emplace(candidate.rank, candidate.report);
      if (waiting_.size() > room_) waiting_.erase(std::prev(waiting_.end()));
    } else if (!is_closed_) {
      write_(candidate.report);
      is_closed_ = --room_ == 0;
    }
  }

  void finish() {
    for (const auto& entry : waiting_) write_(entry.second);
  }

  /// No later record can change the output. Any thread may ask.
  [[nodiscard]] bool is_closed() const { return is_closed_; }

 private:
  bool is_sorted_;
  std::size_t room_;
  std::function<void(const Report&)> write_;
  std::multimap<std::int64_t, Report> waiting_;
  std::atomic<bool> is_closed_ = false;
};

}  // namespace mansuba::cli
