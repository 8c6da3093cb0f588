#include <algorithm>
#include <cstring>

#include "walk/tiling.hpp"

namespace mansuba::walk {
namespace {

static_assert(std::endian::native == std::endian::little, "rows are read eight cells a word");

/// The set that holds a character's symbol; code 0 for a character that is none.
constexpr std::array<Symbols, 256> symbol_sets = [] {
  std::array<Symbols, 256> sets{};
  for (int byte = 0; byte < 256; ++byte) {
    const auto c = static_cast<char>(byte);
    sets[byte] = bit(is_symbol(c) ? code_of(c) : 0);
  }
  return sets;
}();

Symbols checked_symbols(std::string_view row) {
  Symbols found = 0;
  for (const char c : row) found |= symbol_sets[static_cast<unsigned char>(c)];
  if (has_bit(found, 0)) {
    const auto column = std::find_if_not(row.begin(), row.end(), is_symbol) - row.begin();
    throw InputError(concat("unknown symbol ", quote(character_at(row, column)), " in column ",
                            column + 1, ": a cell is a letter, a digit, '#' or '.'"));
  }
  return found;
}

/// The codes of up to eight symbols, one a byte.
std::uint64_t codes_of(std::string_view symbols) {
  std::uint64_t word = 0;
  if (symbols.size() >= 8) {
    std::memcpy(&word, symbols.data(), 8);
  } else {
    std::memcpy(&word, symbols.data(), symbols.size());
  }
  return word & ~((word & 0x4040404040404040) >> 1);  // upper case
}

}  // namespace

void Grid::add_row(std::string_view symbols) {
  const Symbols found = checked_symbols(symbols);
  if (symbols.empty()) throw InputError("a row cannot be empty");
  if (rows_ > 0 && symbols.size() != static_cast<std::size_t>(columns_)) {
    throw InputError(concat("this row has ", count_of(symbols.size(), "cell"),
                            ", but the first has ", columns_));
  }
  if (symbols.size() > max_side || rows_ == max_side) {
    throw InputError(ErrorCode::out_of_range,
                     concat("a grid is limited to ", max_side, " rows and columns"));
  }
  columns_ = static_cast<int>(symbols.size());
  symbols_ |= found;
  const int row = rows_++;
  const Tiling tiling(*this);
  // Most grids are square, and untouched memory costs nothing, so this usually saves all copying.
  if (row == 0) tiles_.reserve(static_cast<std::size_t>(tiling.stride()) * (tiling.stride() + 2));
  tiles_.resize(tiling.tile_count());
  auto* tile = &tiles_[tiling.tile_of({row, 0})];
  for (std::size_t column = 0; column < symbols.size(); column += 8, ++tile) {
    const std::uint64_t codes = codes_of(symbols.substr(column));
    for (int plane = 0; plane < 6; ++plane)
      (*tile)[plane] |= ((codes >> plane) & top_row) << (row & 7);
  }
}

char Grid::at(Cell cell) const { return symbol_of(Tiling(*this).code_at(cell)); }

std::string Grid::symbols() const { return spell(symbols_); }

}  // namespace mansuba::walk
