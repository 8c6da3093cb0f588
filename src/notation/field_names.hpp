#pragma once

#include <cstdint>
#include <string_view>

namespace mansuba::notation {

/// What an EPD opcode, a PGN tag, a column, or a member of JSON or YAML says.
enum class Meaning : std::uint8_t {
  none,
  /// Text that may state the stipulation, and is kept as it is.
  title,
  id,
  fen,
  turn,
  themes,
  rating,
  stipulation,
  /// A direct mate's length, as a number.
  length,
  help_plies,
  mated_in,
  within,
  keys,
  avoided,
  solution,
  /// A line, or in our own tables the proved length.
  moves,
  /// Their number, or in our own JSON the lines.
  solutions,
  twins,
  duplex,
  half_duplex,
  conditions,
  options,
  author,
  source,
  halfmove_clock,
  move_number,
  /// Of our own format.
  version,
  /// What an earlier run found, which the next one finds again.
  result,
  /// Part of a tour's puzzle.
  tour
};

/// Whether each item of such a field counts by itself.
constexpr bool is_list(Meaning meaning) {
  return meaning == Meaning::twins || meaning == Meaning::author || meaning == Meaning::source ||
         meaning == Meaning::conditions;
}

/// Where a name stands. Tables have short names that elsewhere would be mere words, and our own
/// tables have the results too.
enum class Among : std::uint8_t { tags, columns, our_columns };

/// Only the name's letters count, in any case.
Meaning meaning_of(std::string_view name, Among among);

}  // namespace mansuba::notation
