#pragma once

#include "cli/report.hpp"
#include "cli/selection.hpp"
#include "cli/spool.hpp"

namespace mansuba::cli {

/// Takes the chosen answers in input order, and passes on the first so many in the selection's
/// order.
class Shortlist {
 public:
  Shortlist(const Selection& selection, std::function<void(const Report&)> write)
      : is_sorted_(selection.order != Selection::Order::input),
        room_(selection.take.value_or(std::numeric_limits<std::size_t>::max())),
        write_(std::move(write)) {}

  void add(const Candidate& candidate) {
    // The sheet would drop it, and then have fewer puzzles than were asked for.
    for (const Exercise& exercise : candidate.report.exercises) {
      if (!identities_.insert(exercise.identity).second) return;
    }
    if (!is_sorted_) {
      if (!is_closed_) write_(candidate.report);
      is_closed_ = is_closed_ || --room_ == 0;
    } else if (waiting_.size() < room_ || candidate.rank < waiting_.front().first) {
      if (waiting_.size() == room_)
        std::pop_heap(waiting_.begin(), waiting_.end()), waiting_.pop_back();
      waiting_.emplace_back(candidate.rank, spool_.end());
      std::push_heap(waiting_.begin(), waiting_.end());
      Report report = candidate.report;
      for (const std::string* text : texts_of(report)) spool_.put(*text);
    }
  }

  void finish() {
    std::sort_heap(waiting_.begin(), waiting_.end());
    for (auto [rank, place] : waiting_) {
      Report report;
      for (std::string* text : texts_of(report)) *text = spool_.take(place);
      report.pictures = report.first_picture.empty() ? 0 : 1;
      if (report.exercises.front().task.empty()) report.exercises.clear();
      write_(report);
    }
  }

  /// No later record can change the output. Any thread may ask.
  [[nodiscard]] bool is_closed() const { return is_closed_; }

 private:
  /// All that a candidate has. An exercise that it lacks is empty.
  static std::array<std::string*, 8> texts_of(Report& report) {
    report.exercises.resize(1);
    auto& [title, diagram, task, answer, identity] = report.exercises.front();
    return {&report.output, &report.appendix, &report.first_picture, &title, &diagram, &task,
            &answer,        &identity};
  }

  bool is_sorted_;
  std::size_t room_;
  std::function<void(const Report&)> write_;
  Spool spool_;
  std::unordered_set<std::string> identities_;
  /// A heap of ranks, each with its place in the spool.
  std::vector<std::pair<std::int64_t, std::size_t>> waiting_;
  std::atomic<bool> is_closed_ = false;
};

}  // namespace mansuba::cli
