#include "endgame/table.hpp"

#include "chess/generate.hpp"
#include "endgame/king_squares.hpp"

namespace mansuba::endgame {

using namespace chess;

const Table& TableReader::table_for(const Board& board) {
  const Ending ending(board);
  if (const auto found = held_.find(ending); found != held_.end()) return *found->second;
  if (ending.men() == most_men) release();
  return *held_.emplace(ending, fetch_(ending)).first->second;
}

void TableReader::release() { held_.clear(); }

Distance TableReader::distance(const Board& board) {
  const int king = king_square(board, Color::black);
  const Table& table = table_for(board);
  const PagedArray<Row>& rows =
      board.turn == Color::white ? table.white_to_move : table.black_to_move;
  if (board.en_passant == 0 && !rows.empty()) {
    const Ending::Place place = table.ending.place_of(board);
    return rows[place.row][place.symmetry.square(king)];
  }
  Board kingless = board;
  kingless.kings ^= bit(king);
  kingless.sides[1] ^= bit(king);
  return row(kingless)[king];
}

Row TableReader::row(const Board& board) {
  const Table& table = table_for(board);
  const PagedArray<Row>& rows =
      board.turn == Color::white ? table.white_to_move : table.black_to_move;
  if (rows.empty()) return row_by_white_moves(board);
  const Ending::Place place = table.ending.place_of(board);
  const Row& stored = rows[place.row];
  Row values = stored;
  if (!place.symmetry.is_identity()) {
    for (int square = 0; square < 64; ++square)
      values[square] = stored[place.symmetry.square(square)];
  }
  if (board.en_passant != 0) add_en_passant(values, board);
  return values;
}

void TableReader::add_move(Row& values, const Board& board, Move move) {
  values.add_move(board.turn, row(play(board, move)), between(move.from, move.to) | bit(move.to));
}

/// Only tables without pawns lack White's rows.
Row TableReader::row_by_white_moves(const Board& board) {
  Row values;
  values.fill(never);
  for (const int from : Bits(own_men(board))) {
    for (const int to :
         Bits(attacks_from<Portable>(board, from, occupied_squares(board)) & ~own_men(board)))
      add_move(values, board, make_move(from, to));
  }
  values.set(illegal_with_white_to_move(board), 0);
  return values;
}

void TableReader::add_en_passant(Row& values, const Board& board) {
  const Bitboard stalemates = values.squares_with(stalemate);
  values.set(stalemates, 0);
  for (const int from :
       Bits(pawn_attacks(opponent(board.turn), board.en_passant) & board.pawns & own_men(board)))
    add_move(values, board, make_move(from, board.en_passant));
  values.set(stalemates & values.squares_with(0), stalemate);
}

}  // namespace mansuba::endgame
