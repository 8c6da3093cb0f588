#pragma once

#include <span>

#include "mansuba/read.hpp"
#include "notation/field_names.hpp"

/// Puzzles as named values: the rows of a table and the objects of JSON.
namespace mansuba::read {

/// What each value of a row means. A value with no name is judged by what it looks like.
struct Columns {
  explicit Columns(std::vector<std::string> all);

  /// The first value with this meaning, or this name.
  [[nodiscard]] std::optional<std::size_t> find(notation::Meaning meaning) const;
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

  std::vector<std::string> names;
  std::vector<notation::Meaning> meanings;
  /// The names of those that become notes.
  std::vector<std::string> own;
  /// Mansuba wrote it.
  bool is_ours = false;
  /// As in Lichess's table, the first of the moves is the opponent's, and the themes hold the
  /// length.
  bool is_lichess = false;
};

/// A value, and in JSON its own spelling and the items of a list.
struct Cell {
  std::string text;
  std::string json{};
  std::vector<std::string> items{};
};

/// Nothing for a Lichess puzzle that is no mate. Throws `InputError`.
std::optional<Record> read_row(std::vector<Cell> cells, const Columns& columns,
                               const ReadOptions& options, Origin& origin);

}  // namespace mansuba::read
