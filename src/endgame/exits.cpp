#include "endgame/exits.hpp"

#include "chess/attacks.hpp"

namespace mansuba::endgame {
namespace {

using namespace chess;

class Exits {
 public:
  Exits(Table& table, TableReader& others, Meter& meter)
      : table_(table), others_(others), meter_(meter) {}

  void evaluate() {
    for_each_board([this](std::size_t row, const Board& board) {
      table_.white_to_move[row].fill(never);
      add_captures_by_pieces(table_.white_to_move[row], board);
      add_captures_by_pieces(table_.black_to_move[row], pass(board));
      add_captures_by_black_king(table_.black_to_move[row], board);
    });
    for (const Color color : {Color::white, Color::black}) {
      for (const int from : Bits(table_.ending.pawns(color))) {
        for (const int to :
             Bits(pushes_of_pawns(color, bit(from), 0) | pawn_attacks(color, from))) {
          if (!has_bit(back_ranks, to)) {
            add_pawn_move(color, make_move(from, to));
            continue;
          }
          // The queen's table is the likeliest to be read again, so it is the last to be dropped.
          for (const Role role : {Role::bishop, Role::knight, Role::rook, Role::queen})
            add_pawn_move(color, make_move(from, to, role));
        }
      }
    }
  }

 private:
  template <class Visit>
  void for_each_board(Visit visit) {
    for (std::size_t row = 0; row < table_.ending.rows(); ++row) {
      meter_.tick(2);
      if (const std::optional<Board> board = table_.ending.board_at(row)) visit(row, *board);
    }
  }

  void add_captures_by_pieces(Row& values, const Board& board) {
    const Bitboard victims = enemy_men(board) & ~board.kings;
    for (const int from : Bits(own_men(board) & ~board.pawns)) {
      for (const int to :
           Bits(attacks_from<Portable>(board, from, occupied_squares(board)) & victims))
        others_.add_move(values, board, make_move(from, to));
    }
  }

  void add_captures_by_black_king(Row& values, const Board& board) {
    const Bitboard guarded =
        attacked_squares<Portable>(board, Color::white, occupied_squares(board));
    for (const int victim : Bits(board.sides[0] & ~board.kings & ~guarded)) {
      Board taken = board;
      for (Bitboard* men :
           {taken.sides.data(), &taken.pawns, &taken.knights, &taken.diagonal, &taken.straight})
        *men &= ~bit(victim);
      put_piece(taken, victim, {Role::king, Color::black});
      const Distance distance = others_.distance(taken);
      for (const int from : Bits(king_attacks(victim)))
        values[from] = std::max(values[from], distance);
    }
  }

  /// One move at a time for the whole table, so that only one large table need be in memory.
  void add_pawn_move(Color color, Move move) {
    PagedArray<Row>& rows = color == Color::white ? table_.white_to_move : table_.black_to_move;
    for_each_board([&](std::size_t row, Board board) {
      board.turn = color;
      const Bitboard targets = pushes_of_pawns(color, bit(move.from), occupied_squares(board)) |
                               (pawn_attacks(color, move.from) & enemy_men(board) & ~board.kings);
      if (has_bit(targets, move.to)) others_.add_move(rows[row], board, move);
    });
  }

  Table& table_;
  TableReader& others_;
  Meter& meter_;
};

}  // namespace

void evaluate_exits(Table& table, TableReader& others, Meter& meter) {
  Exits(table, others, meter).evaluate();
}

}  // namespace mansuba::endgame
