#pragma once

#include <mutex>

#include "retro/fate.hpp"
#include "search/notebook.hpp"

namespace mansuba::retro {

/// The entry that a journal has for some strategies: their games. It is named by a digest of the
/// strategies, so it does not depend on the order in which a run comes to them. Without a notebook
/// it only passes the games on.
class LogEntry {
 public:
  LogEntry(search::Notebook* notebook, int plies, std::span<const Strategy> strategies,
           const search::LineFound& found);

  /// Reports the games that an earlier run has found, if it has finished these strategies.
  [[nodiscard]] bool recall() const;
  /// Any thread may report a game to it.
  [[nodiscard]] const search::LineFound& found() const {
    return notebook_ != nullptr ? keep_ : found_;
  }
  /// Keeps what the table learns, for as long as the result lives.
  [[nodiscard]] std::unique_ptr<search::TableLog> follow(search::Table& table) const;
  void finish();

 private:
  search::Notebook* notebook_;
  const search::LineFound& found_;
  search::LineFound keep_;
  std::string topic_;
  std::string name_;
  std::mutex mutex_;
  std::vector<search::FoundLine> lines_;
};

}  // namespace mansuba::retro
