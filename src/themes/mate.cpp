#include "themes/mate.hpp"

namespace mansuba::themes {

using namespace chess;

Mate::Mate(const Board& mated)
    : board(mated),
      king(king_square(mated, mated.turn)),
      field(king_attacks(king)),
      blocks(field & own_men(mated)),
      checkers(checkers_of<Portable>(mated, mated.turn)) {}

Bitboard Mate::guards_of(int square) const {
  return attackers_of<Portable>(board, square, opponent(board.turn),
                                occupied_squares(board) ^ bit(king));
}

Bitboard Mate::pinner_of(int square) const {
  return attackers_of<Portable>(board, king, opponent(board.turn),
                                occupied_squares(board) ^ bit(square)) &
         ~checkers;
}

Bitboard Mate::pinned_parriers() const {
  if (has_several(checkers)) return 0;
  Bitboard parriers = 0;
  for (const int from : Bits(lone_blockers(board, king, enemy_men(board)) & own_men(board))) {
    for (const int to : Bits(checkers | between(king, lowest_bit(checkers)))) {
      const bool promotes = has_bit(board.pawns, from) && has_bit(back_ranks, to);
      if (is_pseudo_legal<Portable>(board,
                                    make_move(from, to, promotes ? Role::queen : Role::none)))
        parriers |= bit(from);
    }
  }
  return parriers;
}

std::optional<Bitboard> Mate::pure_cast() const {
  if (has_several(checkers)) return std::nullopt;
  const Bitboard pinned = pinned_parriers();
  Bitboard cast = bit(king) | checkers | blocks | pinned;
  for (const int square : Bits(pinned)) cast |= pinner_of(square);
  for (const int square : Bits(field)) {
    const Bitboard guards = guards_of(square) & ~(has_bit(pinned, square) ? pinner_of(square) : 0);
    if (has_bit(blocks, square) ? guards != 0 : has_several(guards)) return std::nullopt;
    cast |= guards;
  }
  return cast;
}

int Mate::lack_of_two_bishops(bool from_both_sides) const {
  const Bitboard bishops = mating(Role::bishop);
  Bitboard cast = checkers & bishops;
  int lack = unless(cast != 0);
  for (const int square : Bits(field & ~blocks)) {
    lack += unless((guards_of(square) & bishops) != 0);
    cast |= guards_of(square) & bishops;
  }
  if (std::popcount(cast) != 2) return lack + 2;
  const auto is_left = [this](Bitboard men) { return file_of(lowest_bit(men)) < file_of(king); };
  return lack + unless((is_left(cast) != is_left(cast & (cast - 1))) == from_both_sides);
}

std::optional<Mate> mate_of(const Trace& trace) {
  if (!is_checkmate<Portable>(trace.boards.back())) return std::nullopt;
  return Mate(trace.boards.back());
}

}  // namespace mansuba::themes
