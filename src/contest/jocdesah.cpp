#include "contest/jocdesah.hpp"

#include <array>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "base/word_reader.hpp"

namespace mansuba::contest {
namespace {

bool is_piece_letter(char c) {
  const char letter = static_cast<char>(c & ~0x20);
  // Counting, unlike ||, leaves no branch, so a loop over a row is vectorised.
  return int{letter == 'K'} + int{letter == 'Q'} + int{letter == 'P'} + int{letter == 'C'} +
             int{letter == 'N'} + int{letter == 'T'} !=
         0;
}

void require_piece_letters(const WordReader& words, std::string_view row) {
  unsigned char strangers = 0;
  for (const char c : row) strangers |= is_piece_letter(c) ? 0 : 1;
  if (strangers == 0) return;
  std::size_t column = 0;
  while (is_piece_letter(row[column])) ++column;
  words.fail(concat("unknown letter ", quote(character_at(row, column)), " in column ", column + 1,
                    ": expected K, Q, P, C, N or T"));
}

/// A walk can have millions of cells, so each coordinate is spelled once and then copied.
void write_cells(const walk::Grid& grid, const walk::Walk& walk, const Write& write) {
  struct Numeral {
    std::array<char, 7> digits;
    std::uint8_t length;
  };
  std::vector<Numeral> numerals(grid.rows());
  for (std::size_t i = 0; i < numerals.size(); ++i) {
    numerals[i].length =
        static_cast<std::uint8_t>(std::to_string(i + 1).copy(numerals[i].digits.data(), 7));
  }
  constexpr std::size_t widest_line = 2 * sizeof(Numeral);
  std::string buffer(std::min<std::size_t>(walk.steps.size() + 2, 4096) * widest_line, '\0');
  std::size_t used = 0;
  const auto append = [&](int index, char separator) {
    std::memcpy(&buffer[used], &numerals[index], sizeof(Numeral));
    used += numerals[index].length;
    buffer[used++] = separator;
  };
  walk.for_each_cell([&](walk::Cell cell) {
    if (used + widest_line > buffer.size()) write({buffer.data(), std::exchange(used, 0)});
    append(cell.row, ' ');
    append(cell.column, '\n');
  });
  write({buffer.data(), used});
}

}  // namespace

JocDeSah read_jocdesah(LineReader& lines) {
  WordReader words(lines);
  JocDeSah input;
  input.asks_for_walk = words.integer("the requirement", 1, 2) == 2;
  const auto size =
      static_cast<std::size_t>(words.integer("the size of the grid", 2, walk::max_side));
  for (std::size_t row = 1; row <= size; ++row) {
    const std::string_view letters = words.row(concat("row ", row, " of ", size));
    require_piece_letters(words, letters);
    if (letters.size() != size) {
      words.fail(concat("row ", row, " has ", count_of(letters.size(), "letter"),
                        ", but the size is ", size));
    }
    input.grid.add_row(letters);
  }
  if (!words.at_end())
    words.fail(concat("the size is ", size, ", but more follows that many rows"));
  const std::string symbols = input.grid.symbols();
  if (!contains(symbols, 'K')) words.fail("the grid has no king (K)");
  if (!contains(symbols, 'Q')) words.fail("the grid has no queen (Q)");
  return input;
}

walk::Walk best_walk(const JocDeSah& input) {
  walk::Result result = walk::solve(input.grid);
  // There are no walls and all tolls together leave a life, so only memory can be lacking.
  if (result.status != Status::solved) throw std::bad_alloc();
  return std::move(*result.walk);
}

void write_jocdesah_answer(const JocDeSah& input, const Write& write) {
  const walk::Walk best = best_walk(input);
  if (!input.asks_for_walk) return write(concat(*walk::Rules{}.lives - best.toll, '\n'));
  write(concat(best.steps.size() + 1, '\n'));
  write_cells(input.grid, best, write);
}

}  // namespace mansuba::contest
