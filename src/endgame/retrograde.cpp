#include "endgame/retrograde.hpp"

#include <array>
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

/// A word for each row. The rows of one move apart lie at powers of two from each other, where they
/// would all compete for the same few places in the processor's caches. So there are gaps.
class RowSets {
 public:
  RowSets(std::size_t rows, MemoryPool* pool) : sets_(place_of(rows), pool) {}

  Bitboard& operator[](std::size_t row) { return sets_[place_of(row)]; }
  Bitboard operator[](std::size_t row) const { return sets_[place_of(row)]; }

 private:
  static std::size_t place_of(std::size_t row) { return row + 24 * (row >> 12) + 40 * (row >> 18); }

  PagedArray<Bitboard> sets_;
};

/// Each word is a set of squares of the black king, so one operation serves a whole row. A sweep
/// visits only the rows in which something may have changed. Those are kept as bits, a word for
/// each block of rows that differ only in the first piece's square.
class Retrograde {
 public:
  Retrograde(Table& table, MemoryPool& pool, Meter& meter)
      : table_(table),
        ending_(table.ending),
        meter_(meter),
        won_(ending_.rows(), &pool),
        winning_(ending_.rows(), &pool),
        open_(ending_.rows(), &pool),
        blocks_((ending_.rows() + 63) / 64),
        next_win_(blocks_, &pool),
        next_loss_(blocks_, &pool),
        attacked_rows_(blocks_, &pool),
        weakened_rows_(blocks_, &pool) {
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
  /// A row of a block, and its positions that Black has just been found to lose.
  struct Loss {
    int index;
    Bitboard kings;
  };

  void mark_illegal(std::size_t row) {
    meter_.tick(2);
    const std::optional<Board> board = ending_.board_at(row);
    won_[row] = board ? illegal_with_white_to_move(*board) : all_squares;
    table_.white_to_move[row].set(won_[row], 0);
    table_.black_to_move[row].set(board ? illegal_with_black_to_move(*board) : all_squares, never);
    open_[row] = ~table_.black_to_move[row].squares_with(never);
    schedule(next_win_[row / 64][row % 64], table_.white_to_move[row], 0);
    schedule(next_loss_[row / 64][row % 64], table_.black_to_move[row], 0);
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
    if ((moveless & won_[row]) == 0) return;
    losses_.push_back({static_cast<int>(row % 64), moveless & won_[row]});
    retract_attacks(row / 64);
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
    for (std::size_t block = 0; block < blocks_; ++block) {
      const Bitboard due = next_win_[block].squares_with(distance);
      const Bitboard attacked = std::exchange(attacked_rows_[block], 0);
      meter_.tick(1 + Portable::count(attacked) / 4);
      Bitboard rows = due;
      for (const int index : Bits(attacked))
        rows |= Bitboard{(winning_[64 * block + index] & ~won_[64 * block + index]) != 0} << index;
      for (const int index : Bits(rows))
        __builtin_prefetch(&table_.white_to_move[64 * block + index]);
      Bitboard changed = 0;
      for (const int index : Bits(rows)) {
        const std::size_t row = 64 * block + index;
        Row& values = table_.white_to_move[row];
        const Bitboard wins =
            (winning_[row] | (has_bit(due, index) ? values.squares_with(distance) : 0)) &
            ~won_[row];
        values.set(wins, distance);
        won_[row] |= wins;
        changed |= Bitboard{wins != 0} << index;
        if (has_bit(due, index)) schedule(next_win_[block][index], values, distance);
      }
      if (changed != 0) weaken(block, changed);
      found |= changed != 0;
    }
    return found;
  }

  /// Notes the rows from which a move of Black's might lead to the `changed` rows of a block.
  void weaken(std::size_t block, Bitboard changed) {
    weakened_rows_[block] |= changed;
    // Black's pieces come first.
    for (int i = 0; i < ending_.piece_count() && ending_.piece(i).color == Color::black; ++i) {
      const Role role = ending_.piece(i).role;
      if (i == 0) {
        for (const int to : Bits(changed)) weakened_rows_[block] |= quiet_moves(role, to, 0);
        continue;
      }
      const int to = ending_.placement_at(64 * block).pieces[i];
      for (const int from : Bits(quiet_moves(role, to, 0)))
        weakened_rows_[block + (from - to) * Ending::stride(i - 1)] |= changed;
    }
  }

  void find_losses(Distance distance) {
    for (std::size_t block = 0; block < blocks_; ++block) {
      const Bitboard due = next_loss_[block].squares_with(distance);
      const Bitboard rows = std::exchange(weakened_rows_[block], 0) | due;
      meter_.tick(1 + Portable::count(rows));
      // All are tested first, so that their values come from memory together.
      std::array<Bitboard, 64> all_trapped;
      Bitboard changed = due;
      for (const int index : Bits(rows)) {
        all_trapped[index] = without_escape(64 * block + index);
        if (all_trapped[index] == 0) continue;
        changed |= bit(index);
        __builtin_prefetch(&table_.black_to_move[64 * block + index]);
      }
      for (const int index : Bits(changed)) {
        const std::size_t row = 64 * block + index;
        Row& values = table_.black_to_move[row];
        const Bitboard trapped = all_trapped[index];
        open_[row] &= ~trapped;
        Bitboard losses = 0;
        // Where a capture or a pawn's move delays the mate further, the position keeps that longer
        // distance, and is taken up when the sweep gets there.
        for (const int king : Bits(trapped)) {
          losses |= Bitboard{values[king] <= distance} << king;
          values[king] = std::max(values[king], distance);
        }
        if (has_bit(due, index)) {
          losses |= values.squares_with(distance) & ~open_[row];
          schedule(next_loss_[block][index], values, distance);
        }
        if (losses != 0) losses_.push_back({index, losses});
      }
      retract_attacks(block);
    }
  }

  [[nodiscard]] Bitboard occupied_by(const Ending::Placement& placement,
                                     int first_piece = 0) const {
    Bitboard occupied = ending_.pawns() | bit(placement.king);
    for (int i = first_piece; i < ending_.piece_count(); ++i) occupied |= bit(placement.pieces[i]);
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

  /// Marks as winning the positions from which White can move to `losses_`, which are in one block.
  /// All its rows share the moves of each man but the first piece, which can only be in their way.
  void retract_attacks(std::size_t block) {
    if (losses_.empty()) return;
    if (ending_.piece_count() == 0) retract_lone_king(block);
    for (int i = 0; i < ending_.piece_count(); ++i) {
      if (ending_.piece(i).color == Color::white)
        i == 0 ? retract_first_piece(block) : retract_piece(block, i);
    }
    if (ending_.piece_count() > 0) retract_king(block);
    losses_.clear();
  }

  void retract_first_piece(std::size_t block) {
    const Bitboard occupied = occupied_by(ending_.placement_at(64 * block), 1);
    Bitboard* const wins = &winning_[64 * block];
    for (const auto [to, losses] : losses_) {
      const Bitboard origins = quiet_moves(ending_.piece(0).role, to, occupied);
      attacked_rows_[block] |= origins;
      for (const int from : Bits(origins)) wins[from] |= losses & ~between(from, to);
    }
  }

  void retract_piece(std::size_t block, int piece) {
    const Ending::Placement placement = ending_.placement_at(64 * block);
    const int to = placement.pieces[piece];
    Bitboard rows = 0;
    for (const Loss loss : losses_) rows |= bit(loss.index);
    for (const int from :
         Bits(quiet_moves(ending_.piece(piece).role, to, occupied_by(placement, 1)))) {
      const std::size_t origin = block + (from - to) * Ending::stride(piece - 1);
      const Bitboard path = between(from, to) | bit(from);
      Bitboard* const wins = &winning_[64 * origin];
      for (const auto [index, losses] : losses_)
        wins[index] |= losses & ~path & ~if_has(path, index);
      attacked_rows_[origin] |= rows & ~path;
    }
  }

  /// Where the first piece stands on the king's square, the row is illegal and so counts as won.
  void retract_king(std::size_t block) {
    Ending::Placement placement = ending_.placement_at(64 * block);
    for (const int from : Bits(king_attacks(placement.king) & ~occupied_by(placement, 1))) {
      placement.king = from;
      for (const Symmetry symmetry : images_[from]) {
        const std::size_t origin = ending_.row_of(placement, symmetry) / 64;
        Bitboard* const wins = &winning_[64 * origin];
        Bitboard rows = 0;
        for (const auto [index, losses] : losses_) {
          wins[symmetry.square(index)] |= symmetry.squares(losses);
          rows |= bit(index);
        }
        attacked_rows_[origin] |= symmetry.squares(rows);
      }
    }
  }

  /// With no pieces, each row of the one block has its own square for the king.
  void retract_lone_king(std::size_t block) {
    for (const auto [index, losses] : losses_) {
      const int to = ending_.placement_at(index).king;
      for (const int from : Bits(king_attacks(to) & ~ending_.pawns())) {
        for (const Symmetry symmetry : images_[from]) {
          const std::size_t row = ending_.row_of({from, {}}, symmetry);
          winning_[row] |= symmetry.squares(losses);
          attacked_rows_[block] |= bit(static_cast<int>(row));
        }
      }
    }
  }

  Table& table_;
  const Ending ending_;
  Meter& meter_;
  /// With White to move: illegal or won so far, and won in one move more or sooner.
  RowSets won_;
  RowSets winning_;
  /// With Black to move: no exit saves him, but a move within the ending still may.
  PagedArray<Bitboard> open_;
  std::size_t blocks_;
  /// By block, for each row: the least value of an exit that has not come due.
  PagedArray<Row> next_win_;
  PagedArray<Row> next_loss_;
  /// By block: the rows that have something in `winning_`, and those that may have lost an escape.
  PagedArray<Bitboard> attacked_rows_;
  PagedArray<Bitboard> weakened_rows_;
  std::vector<Loss> losses_;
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
