#include "endgame/retrograde.hpp"

#include <utility>
#include <vector>

#include "endgame/king_squares.hpp"

namespace mansuba::endgame {
namespace {

using namespace chess;

/// The squares next to any of `squares`.
Bitboard neighbours_of(Bitboard squares) {
  const Bitboard beside = westward(squares) | eastward(squares);
  return beside | (squares | beside) << 8 | (squares | beside) >> 8;
}

/// Each word is a set of squares of the black king, so one operation serves a whole row.
class Retrograde {
 public:
  Retrograde(Table& table, MemoryPool& pool, Meter& meter)
      : table_(table),
        ending_(table.ending),
        meter_(meter),
        won_(ending_.rows(), &pool),
        winning_(ending_.rows(), &pool),
        open_(ending_.rows(), &pool),
        next_win_(ending_.rows(), &pool),
        next_loss_(ending_.rows(), &pool) {
    for (int king = 0; king < 64; ++king) {
      for (int way = 0; way < (ending_.pawns() == 0 ? 8 : 1); ++way) {
        const Symmetry symmetry{has_bit(way, 0), has_bit(way, 1), has_bit(way, 2)};
        if (ending_.holds_king_on(symmetry.square(king))) images_[king].push_back(symmetry);
      }
    }
  }

  void solve() {
    for (std::size_t row = 0; row < ending_.rows(); ++row) mark_illegal(row);
    for (std::size_t row = 0; row < ending_.rows(); ++row) mark_ends(row);
    // The longest mate of five men is far below `stalemate`.
    for (Distance distance = 1; find_wins(distance) || distance <= longest_exit_; ++distance)
      find_losses(distance);
    for (std::size_t row = 0; row < ending_.rows(); ++row)
      table_.black_to_move[row].set(open_[row], never);
  }

 private:
  void mark_illegal(std::size_t row) {
    meter_.tick(2);
    const std::optional<Board> board = ending_.board_at(row);
    won_[row] = board ? illegal_with_white_to_move(*board) : all_squares;
    table_.white_to_move[row].set(won_[row], 0);
    table_.black_to_move[row].set(board ? illegal_with_black_to_move(*board) : all_squares, never);
    open_[row] = ~table_.black_to_move[row].squares_with(never);
    schedule(next_win_[row], table_.white_to_move[row], 0);
    schedule(next_loss_[row], table_.black_to_move[row], 0);
  }

  /// Finds the mates and stalemates, and the positions from which Black can only leave the ending.
  void mark_ends(std::size_t row) {
    meter_.tick();
    const Bitboard stuck = without_escape(row);
    if (stuck == 0) return;
    open_[row] &= ~stuck;
    Row& values = table_.black_to_move[row];
    const Bitboard moveless = stuck & values.squares_with(0);
    values.set(moveless & ~won_[row], stalemate);
    retract_attacks(row, moveless & won_[row]);
  }

  /// An exit is a capture or a pawn's move, whose distance is known from another table. This notes
  /// the next distance at which one of a row's exits decides a position.
  void schedule(Distance& next, const Row& values, Distance done) {
    next = values.next_above(done);
    if (is_mate(next)) longest_exit_ = std::max(longest_exit_, next);
  }

  /// Says whether there were any.
  bool find_wins(Distance distance) {
    bool found = false;
    for (std::size_t row = 0; row < ending_.rows(); ++row) {
      if (row % 64 == 0) meter_.tick(8);
      const bool is_due = next_win_[row] == distance;
      if (winning_[row] == 0 && !is_due) continue;
      Row& values = table_.white_to_move[row];
      const Bitboard wins =
          (std::exchange(winning_[row], 0) | (is_due ? values.squares_with(distance) : 0)) &
          ~won_[row];
      values.set(wins, distance);
      won_[row] |= wins;
      found |= wins != 0;
      if (is_due) schedule(next_win_[row], values, distance);
    }
    return found;
  }

  void find_losses(Distance distance) {
    for (std::size_t row = 0; row < ending_.rows(); ++row) {
      if (row % 64 == 0) meter_.tick(32);
      Row& values = table_.black_to_move[row];
      const Bitboard trapped = without_escape(row);
      open_[row] &= ~trapped;
      Bitboard losses = 0;
      // Where a capture or a pawn's move delays the mate further, the position keeps that longer
      // distance, and is taken up when the sweep gets there.
      for (const int king : Bits(trapped)) {
        losses |= Bitboard{values[king] <= distance} << king;
        values[king] = std::max(values[king], distance);
      }
      if (next_loss_[row] == distance) {
        losses |= values.squares_with(distance) & ~open_[row];
        schedule(next_loss_[row], values, distance);
      }
      if (losses != 0) retract_attacks(row, losses);
    }
  }

  [[nodiscard]] Bitboard occupied_by(const Ending::Placement& placement) const {
    Bitboard occupied = ending_.pawns() | bit(placement.king);
    for (int i = 0; i < ending_.piece_count(); ++i) occupied |= bit(placement.pieces[i]);
    return occupied;
  }

  static Bitboard quiet_moves(Role role, int from, Bitboard occupied) {
    if (role == Role::knight) return knight_attacks(from) & ~occupied;
    return ((role == Role::rook ? 0 : Portable::bishop_attacks(from, occupied)) |
            (role == Role::bishop ? 0 : Portable::rook_attacks(from, occupied))) &
           ~occupied;
  }

  /// The open positions in which each of Black's moves within the ending is illegal or loses.
  [[nodiscard]] Bitboard without_escape(std::size_t row) const {
    Bitboard trapped = open_[row] & ~neighbours_of(~won_[row]);
    // Black's pieces come first.
    for (int i = 0;
         trapped != 0 && i < ending_.piece_count() && ending_.piece(i).color == Color::black; ++i) {
      const Ending::Placement placement = ending_.placement_at(row);
      const int from = placement.pieces[i];
      for (const int to : Bits(quiet_moves(ending_.piece(i).role, from, occupied_by(placement)))) {
        trapped &= won_[row + (to - from) * Ending::stride(i)] | between(from, to);
        if (trapped == 0) break;
      }
    }
    return trapped;
  }

  /// Marks as winning the positions from which White can move to these `losses`.
  void retract_attacks(std::size_t row, Bitboard losses) {
    Ending::Placement placement = ending_.placement_at(row);
    const Bitboard occupied = occupied_by(placement);
    for (int i = 0; i < ending_.piece_count(); ++i) {
      if (ending_.piece(i).color == Color::black) continue;
      const int to = placement.pieces[i];
      for (const int from : Bits(quiet_moves(ending_.piece(i).role, to, occupied)))
        winning_[row + (from - to) * Ending::stride(i)] |= losses & ~between(from, to);
    }
    for (const int from : Bits(king_attacks(placement.king) & ~occupied)) {
      placement.king = from;
      for (const Symmetry symmetry : images_[from])
        winning_[ending_.row_of(placement, symmetry)] |= symmetry.squares(losses);
    }
  }

  Table& table_;
  const Ending ending_;
  Meter& meter_;
  /// With White to move: illegal or won so far, and found to be won in one move more.
  PagedArray<Bitboard> won_;
  PagedArray<Bitboard> winning_;
  /// With Black to move: no exit saves him, but a move within the ending still may.
  PagedArray<Bitboard> open_;
  /// The least value of an exit that has not come due.
  PagedArray<Distance> next_win_;
  PagedArray<Distance> next_loss_;
  Distance longest_exit_ = 0;
  /// For each square of the white king, the ways to bring him into the table. A king on a long
  /// diagonal has two.
  std::array<std::vector<Symmetry>, 64> images_;
};

}  // namespace

void solve_backwards(Table& table, MemoryPool& pool, Meter& meter) {
  Retrograde(table, pool, meter).solve();
}

}  // namespace mansuba::endgame
