#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "search/table.hpp"

namespace mansuba::search {

/// A solution of help or series play. One that does not reach the goal joins a line that was given
/// before, at the same position with the same plies left.
struct FoundLine {
  std::vector<Move> moves;
  bool reaches_goal;
};
/// Takes such lines as they are found.
using LineFound = std::function<void(std::span<const Move> line, bool reaches_goal)>;

/// What earlier runs have proved of one part of a problem, and a place for what this run proves.
/// Any thread may use it. A topic is one word.
class Notebook {
 public:
  /// Whether a table's successes are kept, or only its failures.
  enum class Keeps : bool { all, failures };

  Notebook() = default;
  Notebook(const Notebook&) = delete;
  Notebook& operator=(const Notebook&) = delete;
  virtual ~Notebook() = default;

  /// Fills the table with what is known under `topic`, and keeps the best of what it learns for as
  /// long as the result lives.
  virtual std::unique_ptr<TableLog> follow(const std::string& topic, Table& table, Keeps keeps) = 0;

  /// The solutions of a task that has been finished.
  [[nodiscard]] virtual std::optional<std::vector<FoundLine>> recall(
      const std::string& topic, const std::string& task) const = 0;
  virtual void finish(const std::string& topic, const std::string& task,
                      std::span<const FoundLine> lines) = 0;

  /// Whether other runs do some of the work, and whether this one does that task or first move.
  [[nodiscard]] virtual bool is_split() const = 0;
  [[nodiscard]] virtual bool owns_task(std::size_t index) const = 0;
  [[nodiscard]] virtual bool owns_move(std::size_t index, std::size_t sorted_moves) const = 0;
};

/// Those of one record.
class Notebooks {
 public:
  Notebooks() = default;
  Notebooks(const Notebooks&) = delete;
  Notebooks& operator=(const Notebooks&) = delete;
  virtual ~Notebooks() = default;

  /// Where runs split the work, a part that is not divisible falls to one of them whole, and the
  /// others get no notebook.
  virtual std::unique_ptr<Notebook> open(std::size_t part, bool is_divisible) = 0;
  [[nodiscard]] virtual bool is_split() const = 0;
};

}  // namespace mansuba::search
