#include "retro/all_moves.hpp"

#include "chess/generate.hpp"

namespace mansuba::retro {

using namespace chess;

/// For any man of `board` to stand on `square` as the diagram has it, with at most so many
/// captures.
int AllMoves::fewest_moves_to(const Board& board, int square, int captures) {
  const Piece piece = piece_at(diagram_, square);
  const Bitboard own = men_of(board, piece.color);
  const auto pawn_moves = [&](int from, int rank) {
    const int ranks = std::abs(rank - rank_of(from));
    return ranks - (ranks > 1 && rank_of(from) == own_rank(piece.color, 1) ? 1 : 0);
  };
  int fewest = impossible;
  for (const int from : Bits(own & men_with_role(board, piece.role))) {
    if (piece.role != Role::pawn) {
      fewest = std::min(fewest, terrain_.distance(piece, square, from));
    } else if (terrain_.captures(piece.color, from, square) <= captures) {
      fewest = std::min(fewest, pawn_moves(from, rank_of(square)));
    }
  }
  if (piece.role == Role::pawn || piece.role == Role::king || fewest == 1) return fewest;
  for (const int from : Bits(own & board.pawns & ~terrain_.walls()))
    fewest = std::min(fewest, pawn_moves(from, own_rank(piece.color, 7)));
  return fewest;
}

/// A move takes one man at most, and no pawn comes back. Each square that lacks its man needs a man
/// of its own, so their moves add up, but that castling does the work of up to three.
bool AllMoves::may_arrive(const Board& board, int plies) {
  if (plies == 0) return alike(board, diagram_) == all_squares;
  if (!counts_) return true;
  for (const Color color : {opponent(board.turn), board.turn}) {
    const auto surplus = [&](Bitboard now, Bitboard then, Color of) {
      return Portable::count(now & men_of(board, of)) -
             Portable::count(then & men_of(diagram_, of));
    };
    int moves = (plies + (color == board.turn ? 1 : 0)) / 2;
    const int captures = surplus(all_squares, all_squares, opponent(color));
    if (captures < 0 || captures > moves || surplus(board.pawns, diagram_.pawns, color) < 0)
      return false;
    if ((board.castling >> 2 * index_of(color) & 3) != 0 && moves > 0) moves += 2;
    for (const int square : Bits(men_of(diagram_, color) & ~alike(board, diagram_))) {
      moves -= fewest_moves_to(board, square, captures);
      if (moves < 0) return false;
    }
  }
  return true;
}

bool AllMoves::expand(const Board& board, int plies) {
  std::vector<Move> moves;
  for (const Move move : Portable::run([&] { return legal_moves<Portable>(board); })) {
    setting_.node_limit.tick(2);
    if (((bit(move.from) | bit(move.to)) & terrain_.walls()) == 0 &&
        may_arrive(play(board, move), plies - 1))
      moves.push_back(move);
  }
  return scorer_.any_of(moves.size(), [&](std::size_t index) {
    const Board next = play(board, moves[index]);
    const search::Key key = Scorer::key_of(PackedMen(next), plies - 1, Scorer::rights_of(next));
    return scorer_.follow(moves[index], next, key, [&] { return expand(next, plies - 1); });
  });
}

}  // namespace mansuba::retro
