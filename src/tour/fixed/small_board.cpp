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

/// A target is done anyway if its stops include all those of one that is kept.
void add_target(SmallBoard& board, Bitboard stops) {
  bool is_implied = false;
  for (const Bitboard kept : board.stops) is_implied |= (kept != 0) & ((kept & ~stops) == 0);
  board.stops[board.target_count] = is_implied ? 0 : stops;
  board.target_count += is_implied ? 0 : 1;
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

std::optional<SmallBoard> small_board_of(Role mover, int start, Bitboard open, Bitboard ends,
                                         std::span<const Bitboard> targets) {
  SmallBoard board;
  board.start = start;
  board.slides = mover != Role::knight && mover != Role::king;
  for (Bitboard found = bit(start); found != board.area;) {
    for (const int square : Bits(found & ~std::exchange(board.area, found)))
      found |= board.moves[square] = attacks_of(mover, square, ~open) & open;
  }
  board.ends = board.area & ends;
  // For each number of stops, the targets that have so many.
  std::array<std::uint16_t, 65> by_size{};
  Bitboard sizes = 0;
  bool has_tour = board.ends != 0;
  for (std::size_t target = 0; target < targets.size(); ++target) {
    const Bitboard stops = targets[target] & board.area;
    has_tour &= stops != 0;
    // A target that is done at the start, or on every possible last square, is left out.
    const bool is_needed = !has_bit(stops, start) && (board.ends & ~stops) != 0;
    const int size = chess::Portable::count(stops);
    by_size[size] |= static_cast<std::uint16_t>(int{is_needed} << target);
    sizes |= Bitboard{is_needed} << (size & 63);
  }
  if (!has_tour) return std::nullopt;
  for (const int size : Bits(sizes)) {
    for (const int target : Bits(by_size[size])) add_target(board, targets[target] & board.area);
  }
  return board;
}

std::optional<SmallBoard> small_board_of(const Puzzle& puzzle, const FixedRules& rules) {
  if (puzzle.files > 8 || puzzle.ranks > 8 || puzzle.targets.size() > SmallBoard::most_targets ||
      puzzle.ordered || puzzle.avoid_attacked ||
      std::any_of(puzzle.men.begin(), puzzle.men.end(),
                  [](const Man& man) { return is_fairy(man.piece); }))
    return std::nullopt;
  Bitboard open =
      (chess::a_file & low_bits(std::size_t{8} * puzzle.files)) * low_bits(puzzle.ranks);
  Man mover;
  for (const Man& man : puzzle.men) {
    if (man.piece.color == Color::white) mover = man;
    if (man.piece.color == Color::black) open &= ~bit(SmallBoard::index_of(man.square));
  }
  std::vector<Bitboard> targets;
  for (const Square target : puzzle.targets) {
    if (rules.clears_targets) open |= bit(SmallBoard::index_of(target));
    targets.push_back(stops_of(target, rules));
  }
  const Bitboard ends = puzzle.end ? bit(SmallBoard::index_of(*puzzle.end))
                        : puzzle.end_beside
                            ? chess::king_attacks(SmallBoard::index_of(*puzzle.end_beside))
                            : chess::all_squares;
  return small_board_of(mover.piece.role, SmallBoard::index_of(mover.square), open, ends, targets);
}

}  // namespace mansuba::tour
