#pragma once

#include <chrono>
#include <functional>
#include <mutex>

#include "journal/entries.hpp"
#include "mansuba/journal.hpp"

namespace mansuba::journal {

/// One part's share of a journal. It saves about every hundredth of the time that the part has
/// taken, so a kill loses little, and the journal grows far slower than the search.
class PartNotebook final : public search::Notebook {
 public:
  /// `write` takes a line without its part's name, from any thread. `stored` may be null.
  PartNotebook(const Topics* stored, Split split, std::function<void(const std::string&)> write)
      : stored_(stored), split_(split), write_(std::move(write)) {}
  PartNotebook(const PartNotebook&) = delete;
  PartNotebook& operator=(const PartNotebook&) = delete;
  ~PartNotebook() override;

  std::unique_ptr<search::TableLog> follow(const std::string& topic, search::Table& table,
                                           Keeps keeps) override;
  [[nodiscard]] std::optional<std::vector<search::FoundLine>> recall(
      const std::string& topic, const std::string& task) const override;
  void finish(const std::string& topic, const std::string& task,
              std::span<const search::FoundLine> lines) override;
  [[nodiscard]] bool is_split() const override { return split_.count > 1; }
  [[nodiscard]] bool owns_task(std::size_t index) const override {
    return index % split_.count == split_.index;
  }
  /// Moves of one man lead to many of the same positions, so a run gets moves that sort together.
  [[nodiscard]] bool owns_move(std::size_t index, std::size_t sorted_moves) const override {
    return index * std::min(split_.count, sorted_moves) / sorted_moves == split_.index;
  }

 private:
  using Clock = std::chrono::steady_clock;
  class Log;

  [[nodiscard]] const Topic* stored(const std::string& topic) const;
  [[nodiscard]] bool is_due(Clock::time_point last_saved, Clock::time_point now) const;
  /// A part that is solved sooner than its lines could be read is left out.
  [[nodiscard]] bool is_worth_saving() const;
  void save_tasks();

  const Topics* stored_;
  Split split_;
  std::function<void(const std::string&)> write_;
  Clock::time_point opened_ = Clock::now();
  std::mutex mutex_;
  Clock::time_point tasks_saved_ = opened_;
  /// By topic, the words of the tasks that are not yet saved.
  std::map<std::string, std::string> tasks_;
};

}  // namespace mansuba::journal
