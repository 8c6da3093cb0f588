#include "tour/fixed/small_board.hpp"

#include <algorithm>
#include <utility>

#include "chess/cpu.hpp"
#include "tour/squares.hpp"

namespace mansuba::tour {
namespace {

using chess::Bitboard;

/// This board's index exchanges files and ranks. The chess core's tables still apply, since all men
/// but pawns move alike along both.
Bitboard attacks_of(Role mover, int square, Bitboard blocked) {
  if (mover == Role::knight) return chess::knight_attacks(square);
  if (mover == Role::king) return chess::king_attacks(square);
  return (mover == Role::rook ? 0 : chess::Portable::bishop_attacks(square, blocked)) |
         (mover == Role::bishop ? 0 : chess::Portable::rook_attacks(square, blocked));
}

void flood_from_start(const Puzzle& puzzle, const FixedRules& rules, SmallBoard& board) {
  Bitboard open =
      (chess::a_file & low_bits(std::size_t{8} * puzzle.files)) * low_bits(puzzle.ranks);
  Role mover = Role::none;
  for (const Man& man : puzzle.men) {
    if (man.piece.color == Color::black) {
      open &= ~bit(SmallBoard::index_of(man.square));
    } else {
      mover = man.piece.role;
      board.start = SmallBoard::index_of(man.square);
    }
  }
  if (rules.clears_targets) {
    for (const Square target : puzzle.targets) open |= bit(SmallBoard::index_of(target));
  }
  for (Bitboard found = bit(board.start); found != board.area;) {
    for (const int square : Bits(found & ~std::exchange(board.area, found)))
      found |= board.moves[square] = attacks_of(mover, square, ~open) & open;
  }
}

Bitboard stops_of(Square target, const FixedRules& rules) {
  Bitboard stops = 0;
  for (const chess::Step step : rules.stops) {
    const Square stop{target.file + step.files, target.rank + step.ranks};
    const bool is_inside = static_cast<unsigned>(stop.file | stop.rank) < 8;
    stops |= static_cast<Bitboard>(is_inside) << (SmallBoard::index_of(stop) & 63);
  }
  return stops;
}

}  // namespace

std::optional<SmallBoard> small_board_of(const Puzzle& puzzle, const FixedRules& rules) {
  if (puzzle.files > 8 || puzzle.ranks > 8 || puzzle.targets.size() > SmallBoard::most_targets ||
      puzzle.ordered || puzzle.avoid_attacked ||
      std::any_of(puzzle.men.begin(), puzzle.men.end(),
                  [](const Man& man) { return is_fairy(man.piece); }))
    return std::nullopt;
  SmallBoard board;
  flood_from_start(puzzle, rules, board);
  board.ends = board.area;
  if (puzzle.end) board.ends &= bit(SmallBoard::index_of(*puzzle.end));
  if (puzzle.end_beside)
    board.ends &= chess::king_attacks(SmallBoard::index_of(*puzzle.end_beside));
  if (board.ends == 0) return std::nullopt;

  std::array<std::pair<int, Bitboard>, SmallBoard::most_targets> by_size;
  std::size_t count = 0;
  for (const Square target : puzzle.targets) {
    const Bitboard stops = stops_of(target, rules) & board.area;
    if (stops == 0) return std::nullopt;
    by_size[count] = {chess::Portable::count(stops), stops};
    // A target that is done at the start, or on every possible last square, is left out.
    count += !has_bit(stops, board.start) && (board.ends & ~stops) != 0 ? 1 : 0;
  }
  std::sort(by_size.begin(), by_size.begin() + count);
  for (const auto& [size, stops] : std::span(by_size.data(), count)) {
    // A target is done anyway if its stops include all those of one that is kept.
    bool is_implied = false;
    for (int kept = 0; kept < board.target_count; ++kept)
      is_implied |= (board.stops[kept] & ~stops) == 0;
    if (!is_implied) board.stops[board.target_count++] = stops;
  }
  return board;
}

}  // namespace mansuba::tour
