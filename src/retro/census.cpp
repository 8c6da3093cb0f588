#include "retro/census.hpp"

#include <algorithm>

#include "mansuba/text.hpp"

namespace mansuba::retro {

using namespace chess;

namespace {

std::string man_on(const Board& board, int square) {
  const Piece piece = piece_at(board, square);
  return concat("the ", lowercase(color_name(piece.color)), ' ', role_name(piece.role), " on ",
                square_name(static_cast<Square>(square)));
}

/// A pawn changes its file only by a capture, which also takes it a rank ahead.
void match_pawns(Color color, Bitboard pawns, unsigned files, int spent, int& fewest) {
  if (pawns == 0) {
    fewest = spent;
    return;
  }
  // Those that are furthest back have the least choice.
  const int square = color == Color::white ? lowest_bit(pawns) : 63 - std::countl_zero(pawns);
  for (int captures = 0; captures < own_rank(color, rank_of(square)); ++captures) {
    const unsigned file = 1U << file_of(square);
    for (const int origin : Bits((file << captures | file >> captures) & files)) {
      if (spent + captures >= fewest) return;
      match_pawns(color, pawns ^ bit(square), files ^ 1U << origin, spent + captures, fewest);
    }
  }
}

/// Within a part of the board that the walls close off, all the men of a role beyond those who
/// started there are promoted.
Objection count_officers(const Board& board, const Terrain& terrain, Piece piece, Census& census) {
  const Bitboard shown = men_of(board, piece.color) & men_with_role(board, piece.role);
  const Bitboard homes = men_of(opening, piece.color) & men_with_role(opening, piece.role);
  const Bitboard pawn_targets =
      attacks_of_pawns(opponent(piece.color), ~terrain.walls() & ~back_ranks);
  for (Bitboard left = shown | homes; left != 0;) {
    const Bitboard range = terrain.range(piece, lowest_bit(left));
    left &= ~range;
    const int surplus = Portable::count(shown & range) - Portable::count(homes & range);
    const bool may_be_promoted =
        piece.role != Role::king && (range & rank_squares(own_rank(piece.color, 7))) != 0;
    if (surplus > 0 && !may_be_promoted)
      return concat(man_on(board, lowest_bit(shown & range)),
                    " cannot have got there past the men that have never moved");
    census.promotions += std::max(surplus, 0);
    if (piece.role == Role::bishop)
      census.bishop_promotions[(range & dark_squares) != 0 ? 1 : 0] += std::max(surplus, 0);
    census.lost_officers += std::max(-surplus, 0);
    if ((range & pawn_targets) == 0) census.lost_out_of_reach += std::max(-surplus, 0);
  }
  return std::nullopt;
}

Objection count_side(const Board& board, const Terrain& terrain, Color color, Census& census) {
  const std::string_view side = color_name(color);
  const int pawns = Portable::count(board.pawns & men_of(board, color));
  if (pawns > 8) return concat(side, " has ", pawns, " pawns");
  for (const Role role : {Role::king, Role::queen, Role::rook, Role::bishop, Role::knight}) {
    if (Objection objection = count_officers(board, terrain, {role, color}, census))
      return objection;
  }
  if (pawns + census.promotions <= 8) return std::nullopt;
  const int bishops = census.bishop_promotions[0] + census.bishop_promotions[1];
  return concat(
      side, " has ", count_of(pawns, "pawn"), " and at least ", census.promotions,
      census.promotions == 1 ? " promoted man" : " promoted men",
      bishops == 0 ? "" : concat(" (", count_of(bishops, "bishop"), ", by their squares)"),
      ", but started with 8 pawns");
}

Objection count_captures(const Board& board, Color color, std::array<Census, 2>& sides) {
  const Color other = opponent(color);
  const int out_of_reach = sides[index_of(other)].lost_out_of_reach;
  const int victims = losses_of(board, other) - out_of_reach;
  const int captures = sides[index_of(color)].pawn_captures = fewest_pawn_captures(board, color);
  if (captures <= victims) return std::nullopt;
  const std::string pawns = concat(color_name(color), "'s pawns");
  if (captures == impossible)
    return concat(
        pawns,
        " cannot all have come from different files, as a pawn gains a rank with each capture");
  return concat(
      pawns, " have made at least ", count_of(captures, "capture"), ", but ", color_name(other),
      " has lost ",
      victims + out_of_reach == 0 ? "no man" : concat("only ", victims + out_of_reach),
      out_of_reach == 0 ? "" : concat(", and ", out_of_reach, " of those never left home"));
}

}  // namespace

int fewest_pawn_captures(const Board& board, Color color) {
  int fewest = impossible;
  match_pawns(color, board.pawns & men_of(board, color), 0xFF, 0, fewest);
  return fewest;
}

Objection take_census(const Board& board, const Terrain& terrain, std::array<Census, 2>& sides) {
  if (const Bitboard strangers = terrain.walls() & ~alike(board, opening); strangers != 0)
    return concat(man_on(board, lowest_bit(strangers)), " has no square to have come from");
  for (const Color color : both_colors) {
    if (Objection objection = count_side(board, terrain, color, sides[index_of(color)]))
      return objection;
  }
  for (const Color color : both_colors) {
    if (Objection objection = count_captures(board, color, sides)) return objection;
  }
  return std::nullopt;
}

}  // namespace mansuba::retro
