#pragma once

#include <array>
#include <vector>

#include "chess/legality.hpp"

namespace mansuba::mate {

/// Finds the moves that mate at once, without making the others. A move is made only when it can
/// give check and can leave every square around the king guarded; then it is tested in full. To
/// test first whether the checking man could be captured gains nothing.
template <class Cpu>
class MateInOne {
 public:
  explicit MateInOne(const chess::Board& board)
      : board_(board),
        own_(chess::own_men(board)),
        occupied_(chess::occupied_squares(board)),
        king_(chess::king_square(board, opponent(board.turn))),
        zone_(chess::king_attacks(king_) & ~chess::enemy_men(board)) {}

  /// Calls `found` with each mating move until it returns true, and says whether it did.
  template <class Found>
  bool find(Found found) {
    using namespace chess;
    const Bitboard discoverers = lone_blockers(board_, king_, own_) & own_;
    const Bitboard checkers = survey() | discoverers;
    for (const int from : Bits(checkers & ~board_.pawns)) {
      if (try_piece(from, has_bit(discoverers, from), found)) return true;
    }
    for (const int from : Bits(checkers & board_.pawns)) {
      if (try_pawn(from, has_bit(discoverers, from), found)) return true;
    }
    return (board_.en_passant != 0 || own_castling(board_) != 0) && try_special_moves(found);
  }

 private:
  using Bitboard = chess::Bitboard;

  void guard(Bitboard squares) {
    guarded_twice_ |= guarded_ & squares;
    guarded_ |= squares;
  }

  /// Notes what every man guards, and returns the men that may give a direct check or promote.
  Bitboard survey() {
    using namespace chess;
    const Color us = board_.turn;
    diagonal_checks_ = Cpu::bishop_attacks(king_, occupied_) & ~own_;
    straight_checks_ = Cpu::rook_attacks(king_, occupied_) & ~own_;
    const Bitboard pawns = own_ & board_.pawns;
    guard(westward(forward(us, pawns)));
    guard(eastward(forward(us, pawns)));
    const int own_king = king_square(board_, us);
    guard(attacks_[own_king] = king_attacks(own_king));

    Bitboard checkers = 0;
    const auto note = [&](int from, Bitboard attacks, Bitboard checks) {
      guard(attacks_[from] = attacks);
      checkers |= Bitboard{(attacks & checks) != 0} << from;
    };
    for (const int from : Bits(own_ & board_.knights)) {
      note(from, knight_attacks(from), knight_attacks(king_) & ~own_);
    }
    // The enemy king is not in check, so no line runs on through it.
    for (const int from : Bits(own_ & (board_.diagonal | board_.straight))) {
      const Bitboard diagonal =
          Cpu::bishop_attacks(from, occupied_) & if_has(board_.diagonal, from);
      const Bitboard straight = Cpu::rook_attacks(from, occupied_) & if_has(board_.straight, from);
      guarded_diagonally_ |= diagonal;
      guarded_straight_ |= straight;
      note(from, diagonal | straight, slider_checks(from));
    }

    const Color them = opponent(us);
    const Bitboard pawn_checks = pawn_attacks(them, king_);
    const Bitboard one_back = forward(them, pawn_checks & ~occupied_);
    const Bitboard two_back = forward(them, one_back & ~occupied_) & rank_squares(own_rank(us, 1));
    return checkers | (pawns & (one_back | two_back | rank_squares(own_rank(us, 6)) |
                                attacks_of_pawns(them, pawn_checks & enemy_men(board_))));
  }

  [[nodiscard]] Bitboard slider_checks(int from) const {
    return (diagonal_checks_ & if_has(board_.diagonal, from)) |
           (straight_checks_ & if_has(board_.straight, from));
  }

  /// The squares around the king that the man leaving `from` must guard itself. Sound because a
  /// move adds to the other men's guards only along lines that ran into the square it leaves, and
  /// those lines are taken as guarded in full.
  [[nodiscard]] Bitboard duties(int from, Bitboard attacks) const {
    using namespace chess;
    const Bitboard opened = (bishop_lines(from) & if_has(guarded_diagonally_, from)) |
                            (rook_lines(from) & if_has(guarded_straight_, from));
    return zone_ & ~(guarded_twice_ | (guarded_ & ~attacks) | opened);
  }

  template <class Found>
  bool try_piece(int from, bool discovers, Found& found) const {
    using namespace chess;
    const Bitboard checks =
        slider_checks(from) | (knight_attacks(king_) & if_has(board_.knights, from));
    const Bitboard must_guard = duties(from, attacks_[from]);
    // A piece on x attacks y exactly when the same piece on y attacks x. So the squares from which
    // it guards two given flights are the intersection of its attacks from those flights.
    const Bitboard near_duties = reach(board_, from, lowest_bit(must_guard | bit(63))) &
                                 reach(board_, from, 63 - __builtin_clzll(must_guard | 1));
    const Bitboard targets = attacks_[from] & ~own_ & (checks | -Bitboard{discovers}) &
                             (near_duties | -Bitboard{must_guard == 0});
    for (const int to : Bits(targets)) {
      if ((must_guard & ~reach(board_, from, to)) == 0 && try_move(make_move(from, to), found))
        return true;
    }
    return false;
  }

  template <class Found>
  bool try_pawn(int from, bool discovers, Found& found) const {
    using namespace chess;
    const Color us = board_.turn;
    const Bitboard targets =
        pushes_of_pawns(us, bit(from), occupied_) | (pawn_attacks(us, from) & enemy_men(board_));
    const Bitboard must_guard = duties(from, pawn_attacks(us, from));
    const Bitboard must_reach = must_guard | (discovers ? 0 : bit(king_));
    for (const int to : Bits(targets)) {
      const auto attempt = [&](Role role, Bitboard attacks) {
        return (must_reach & ~attacks) == 0 && try_move(make_move(from, to, role), found);
      };
      const bool stop = has_bit(back_ranks, to)
                            ? attempt(Role::queen, bishop_lines(to) | rook_lines(to)) ||
                                  attempt(Role::knight, knight_attacks(to)) ||
                                  attempt(Role::rook, rook_lines(to)) ||
                                  attempt(Role::bishop, bishop_lines(to))
                            : attempt(Role::none, pawn_attacks(us, to));
      if (stop) return true;
    }
    return false;
  }

  /// Castling and en passant change more than two squares, so they bypass the filter.
  template <class Found>
  bool try_special_moves(Found& found) const {
    using namespace chess;
    for (const int from : Bits(en_passant_captors<Cpu>(board_))) {
      if (try_move(make_move(from, board_.en_passant), found)) return true;
    }
    for (const int right : Bits(own_castling(board_))) {
      const Castling& castling = castlings[right];
      const Move move = make_move(castling.king_from, castling.king_to);
      if (has_bit(attacks_[castling.rook_from], castling.king_from) &&
          is_pseudo_legal<Cpu>(board_, move) && try_move(move, found)) {
        return true;
      }
    }
    return false;
  }

  template <class Found>
  bool try_move(Move move, Found& found) const {
    const chess::Board& board = board_;
    const bool mates = Cpu::run([&board, move] {
      const chess::Board next = chess::play(board, move);
      return chess::last_move_was_legal<Cpu>(next) && chess::is_checkmate<Cpu>(next);
    });
    return mates && found(move);
  }

  const chess::Board& board_;
  Bitboard own_;
  Bitboard occupied_;
  int king_;
  Bitboard zone_;
  Bitboard diagonal_checks_ = 0;
  Bitboard straight_checks_ = 0;
  Bitboard guarded_ = 0;
  Bitboard guarded_twice_ = 0;
  Bitboard guarded_diagonally_ = 0;
  Bitboard guarded_straight_ = 0;
  std::array<Bitboard, 64> attacks_;
};

template <class Cpu>
bool has_mate_in_one(const chess::Board& board) {
  return Cpu::run([&board] { return MateInOne<Cpu>(board).find([](Move) { return true; }); });
}

/// Any one, or `no_move`.
template <class Cpu>
Move find_mate_in_one(const chess::Board& board) {
  Move mate = chess::no_move;
  Cpu::run([&] {
    return MateInOne<Cpu>(board).find([&mate](Move move) {
      mate = move;
      return true;
    });
  });
  return mate;
}

/// In no particular order.
template <class Cpu>
std::vector<Move> list_mates_in_one(const chess::Board& board) {
  std::vector<Move> mates;
  Cpu::run([&] {
    return MateInOne<Cpu>(board).find([&mates](Move move) {
      mates.push_back(move);
      return false;
    });
  });
  return mates;
}

}  // namespace mansuba::mate
