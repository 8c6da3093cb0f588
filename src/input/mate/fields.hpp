#pragma once

#include <cstdint>
#include <span>

#include "input/record.hpp"
#include "input/tasks.hpp"

/// Puzzles as named values: the rows of a table and the objects of JSON.
namespace mansuba::input {

enum class Field : std::uint8_t {
  other,
  id,
  fen,
  turn,
  title,
  themes,
  rating,
  length,
  mated_in,
  keys,
  solution,
  moves,
  unnamed
};

/// What each value of a record means.
struct Fields {
  Fields() = default;
  explicit Fields(std::span<const std::string> names);

  /// The first value with this meaning.
  [[nodiscard]] std::optional<std::size_t> find(Field field) const;

  std::vector<Field> meanings;
  /// As in Lichess's table, the first of the moves is the opponent's, and the themes hold the
  /// length.
  bool is_lichess = false;
};

/// Nothing for a Lichess puzzle that is no mate. Throws `InputError`.
std::optional<MateTask> read_fields(std::span<const std::string> values, const Fields& fields,
                                    const MateTask::Defaults& defaults, Origin& origin);

}  // namespace mansuba::input
