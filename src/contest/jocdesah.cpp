#include "contest/jocdesah.hpp"

#include <array>
#include <cstring>
#include <utility>

#include "mansuba/text.hpp"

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

JocDeSahHeader read_jocdesah_rows(
    WordReader& words, const std::function<bool(std::string_view row, int size)>& add_row) {
  const JocDeSahHeader header{
      words.integer("the requirement", 1, 2) == 2,
      static_cast<int>(words.integer("the size of the grid", 1, walk::max_side))};
  for (int row = 1; row <= header.size; ++row) {
    if (!add_row(words.row(concat("row ", row, " of ", header.size)), header.size)) return header;
  }
  if (!words.at_end())
    words.fail(concat("the size is ", header.size, ", but more follows that many rows"));
  return header;
}

void require_king_and_queen(const WordReader& words, const walk::Grid& grid) {
  const std::string symbols = grid.symbols();
  if (!contains(symbols, 'K')) words.fail("the grid has no king (K) to start from");
  if (!contains(symbols, 'Q')) words.fail("the grid has no queen (Q) to walk to");
}

JocDeSah read_jocdesah(LineReader& lines) {
  WordReader words(lines);
  JocDeSah input;
  const auto add_row = [&](std::string_view letters, int size) {
    require_piece_letters(words, letters);
    if (letters.size() != static_cast<std::size_t>(size))
      words.fail(concat("row ", input.grid.rows() + 1, " has ", count_of(letters.size(), "letter"),
                        ", but the size is ", size));
    input.grid.add_row(letters);
    return true;
  };
  input.asks_for_walk = read_jocdesah_rows(words, add_row).asks_for_walk;
  require_king_and_queen(words, input.grid);
  return input;
}

walk::Walk best_walk(const JocDeSah& input) {
  walk::Result result = walk::solve(input.grid);
  // There are no walls and all tolls together leave a life, so only memory can be lacking.
  if (result.status != Status::solved) throw std::bad_alloc();
  return std::move(*result.walk);
}

void judge_jocdesah(LineReader& lines, const Write& write) {
  const JocDeSah input = read_jocdesah(lines);
  const walk::Walk best = best_walk(input);
  if (!input.asks_for_walk) return write(concat(*walk::Rules{}.lives - best.toll, '\n'));
  write(concat(best.steps.size() + 1, '\n'));
  write_cells(input.grid, best, write);
}

}  // namespace mansuba::contest
