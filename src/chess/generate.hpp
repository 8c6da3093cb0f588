#pragma once

#include <array>
#include <cassert>
#include <cstddef>

#include "chess/attacks.hpp"

namespace mansuba::chess {

/// Room for any material. A square is reached by at most 16 men (8 lines, 8 knights), and with n
/// men of at most 27 moves each, min(27n, 16(64 - n)) plus the extra promotions stays below this.
inline constexpr std::size_t max_moves = 768;

class MoveList {
 public:
  void clear() { size_ = 0; }
  void push_back(Move move) { moves_[size_++] = move; }
  void truncate(std::size_t size) {
    assert(size <= size_);
    size_ = size;
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  Move& operator[](std::size_t index) {
    assert(index < size_);
    return moves_[index];
  }
  Move* begin() { return moves_.data(); }
  Move* end() { return moves_.data() + size_; }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

  void add_piece_moves(int from, Bitboard targets) {
    assert(size_ + std::popcount(targets) <= moves_.size());
    Move* out = end();
    for (const int to : Bits(targets)) *out++ = make_move(from, to);
    size_ = out - begin();
  }

  /// Each target is reached from the square `step` before it.
  void add_pawn_moves(int step, Bitboard targets) {
    for (const int to : Bits(targets & back_ranks)) {
      for (const Role role : promotion_roles) push_back(make_move(to - step, to, role));
    }
    for (const int to : Bits(targets & ~back_ranks)) push_back(make_move(to - step, to));
  }

 private:
  std::size_t size_ = 0;
  std::array<Move, max_moves> moves_;  // not zeroed, which would cost more than filling it
};

/// Takes the place of a `MoveList` when only the number matters.
template <class Cpu>
struct MoveCounter {
  int count = 0;

  void add_piece_moves(int /*from*/, Bitboard targets) { count += Cpu::count(targets); }
  void add_pawn_moves(int /*step*/, Bitboard targets) {
    count += Cpu::count(targets);
    if ((targets & back_ranks) != 0) count += 3 * Cpu::count(targets & back_ranks);
  }
};

/// Pushes and ordinary captures of `pawns` that end on `allowed`.
template <class Sink>
void generate_pawn_moves(const Board& board, Bitboard pawns, Bitboard allowed, Sink& sink) {
  const Color us = board.turn;
  const int step = pawn_step(us);
  const Bitboard empty = ~occupied_squares(board);
  const Bitboard ahead = forward(us, pawns);
  sink.add_pawn_moves(step - 1, westward(ahead) & enemy_men(board) & allowed);
  sink.add_pawn_moves(step + 1, eastward(ahead) & enemy_men(board) & allowed);
  sink.add_pawn_moves(step, ahead & empty & allowed);
  sink.add_pawn_moves(2 * step,
                      forward(us, ahead & empty & rank_squares(own_rank(us, 2))) & empty & allowed);
}

/// The pawns that may capture en passant.
template <class Cpu>
Bitboard en_passant_captors(const Board& board) {
  if (board.en_passant == 0) return 0;
  Bitboard captors = 0;
  // Two pawns leave their squares at once, so the usual reasoning about pins does not hold.
  for (const int from :
       Bits(pawn_attacks(opponent(board.turn), board.en_passant) & board.pawns & own_men(board))) {
    if (last_move_was_legal<Cpu>(play(board, make_move(from, board.en_passant))))
      captors |= bit(from);
  }
  return captors;
}

/// Where the king may go by castling, given the squares that the enemy attacks.
inline Bitboard castling_targets(const Board& board, Bitboard attacked) {
  Bitboard targets = 0;
  for (const int right : Bits(own_castling(board))) {
    const Castling& castling = castlings[right];
    const Bitboard king_path =
        bit(castling.king_from) | bit(castling.rook_to) | bit(castling.king_to);
    if ((between(castling.king_from, castling.rook_from) & occupied_squares(board)) == 0 &&
        (king_path & attacked) == 0) {
      targets |= bit(castling.king_to);
    }
  }
  return targets;
}

/// Gives `sink` every legal move. The side to move must have exactly one king.
template <class Cpu, class Sink>
void generate_moves(const Board& board, Sink& sink) {
  const Color them = opponent(board.turn);
  const Bitboard own = own_men(board);
  const Bitboard occupied = occupied_squares(board);
  const int king = king_square(board, board.turn);
  // The king is lifted off so that it cannot shelter behind itself.
  const Bitboard attacked = attacked_squares<Cpu>(board, them, occupied ^ bit(king));
  sink.add_piece_moves(king,
                       (king_attacks(king) & ~own & ~attacked) | castling_targets(board, attacked));

  Bitboard allowed = ~own;
  if (has_bit(attacked, king)) {
    const Bitboard checkers = attackers_of<Cpu>(board, king, them, occupied);
    allowed = has_several(checkers) ? 0 : checkers | between(king, lowest_bit(checkers));
  }
  const Bitboard pinned = lone_blockers(board, king, enemy_men(board)) & own;
  const Bitboard free = own & ~pinned;
  for (const int from : Bits(free & board.knights)) {
    sink.add_piece_moves(from, knight_attacks(from) & allowed);
  }
  for (const int from : Bits(free & board.diagonal)) {
    sink.add_piece_moves(from, Cpu::bishop_attacks(from, occupied) & allowed);
  }
  for (const int from : Bits(free & board.straight)) {
    sink.add_piece_moves(from, Cpu::rook_attacks(from, occupied) & allowed);
  }
  generate_pawn_moves(board, free & board.pawns, allowed, sink);
  for (const int from : Bits(pinned)) {
    const Bitboard along_pin = allowed & line_through(king, from);
    if (has_bit(board.pawns, from)) {
      generate_pawn_moves(board, bit(from), along_pin, sink);
    } else {
      sink.add_piece_moves(from, attacks_from<Cpu>(board, from, occupied) & along_pin);
    }
  }
  for (const int from : Bits(en_passant_captors<Cpu>(board))) {
    sink.add_piece_moves(from, bit(board.en_passant));
  }
}

template <class Cpu>
MoveList legal_moves(const Board& board) {
  MoveList moves;
  generate_moves<Cpu>(board, moves);
  return moves;
}

template <class Cpu>
int count_moves(const Board& board) {
  MoveCounter<Cpu> counter;
  generate_moves<Cpu>(board, counter);
  return counter.count;
}

}  // namespace mansuba::chess
