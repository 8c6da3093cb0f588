#pragma once

#include <array>

#include "chess/legality.hpp"
#include "mate/move_sets.hpp"

namespace mansuba::mate {

/// Shows that one defence refutes most first moves of a mate in two, without making them.
///
/// The defence is played first, as if the attacker had passed. A first move that does not interfere
/// with it then only puts one man, the helper, on another square. A mate must follow by the helper
/// itself, or by another man's check for which the helper makes up all that is lacking. First moves
/// that can do neither are dropped.
///
/// Every line is traced through those of the attacker's men that can move. That allows for all the
/// lines that the two moves could open, so what the attacker can do is only ever overestimated.
template <class Cpu>
class KeySieve {
 public:
  /// With the attacker to move: castling and en passant change more than two squares, and a side in
  /// check cannot pass.
  static bool suits(const chess::Board& board) {
    return board.en_passant == 0 && chess::own_castling(board) == 0 && !chess::in_check<Cpu>(board);
  }

  /// Drops from `attacks` moves that `defence` refutes. It may be any move, legal or not.
  static void sift(const chess::Board& board, Move defence, MoveSets<Cpu>& attacks) {
    using namespace chess;
    const Board passed = pass(board);
    // A double step could be taken en passant, and castling asks more of a first move than to leave
    // its path free.
    const bool is_double_step =
        has_bit(board.pawns, defence.from) && (defence.from ^ defence.to) == 16;
    if (is_double_step || is_castling(board, defence) || !is_pseudo_legal<Cpu>(passed, defence))
      return;
    const Board defended = play(passed, defence);
    if (last_move_was_legal<Cpu>(defended)) KeySieve(defended, defence).sift(attacks);
  }

 private:
  using Bitboard = chess::Bitboard;

  /// For each role, the squares on which a helper could be of use.
  struct Posts {
    Bitboard pawn = 0;
    Bitboard knight = 0;
    Bitboard bishop = 0;
    Bitboard rook = 0;
    Bitboard queen = 0;
    Bitboard king = 0;
  };

  KeySieve(const chess::Board& defended, Move defence)
      : board_(defended),
        defence_(defence),
        own_(chess::own_men(defended)),
        pawns_(own_ & defended.pawns),
        enemies_(chess::enemy_men(defended)),
        king_(chess::king_square(defended, opponent(defended.turn))),
        own_king_(chess::king_square(defended, defended.turn)) {}

  void sift(MoveSets<Cpu>& attacks) {
    using namespace chess;
    survey();
    // A first move that takes the defending man, stands in its way or attacks the king on his final
    // square may make the defence illegal. So may any move that uncovers a line to the king. A man
    // that the defence takes is missing from this board, so he too keeps all his moves.
    Bitboard kept = bit(defence_.from) | between(defence_.from, defence_.to) | bit(defence_.to);
    const Bitboard pawn_checks = pawn_attacks(opponent(board_.turn), king_);
    Bitboard spared = discoverers_ | bit(defence_.to);
    if (const Bitboard checkers = checkers_of<Cpu>(board_, board_.turn); checkers != 0) {
      // The mate must then also take the checker or step into its line, unless the first move did
      // so or the king makes either move.
      endings_ = bit(lowest_bit(checkers)) | between(own_king_, lowest_bit(checkers));
      kept |= endings_;
      spared |= bit(own_king_);
    }
    const Bitboard near_checks = pawn_squares_before(pawn_checks | back_ranks);
    for (const int from : Bits(pawns_ & (discoverers_ | near_checks))) note_checks_by_pawn(from);
    if (has_bit(discoverers_, own_king_)) note_checks_by_piece(own_king_, range_[own_king_]);
    const Bitboard pieces = own_ & ~pawns_ & ~board_.kings;
    for (const int from : Bits(pieces))
      note_checks_by_piece(from, range_[from] & mating_squares(from));

    // A man that captures and moves on opens the lines that ran into its victim.
    attacks.keep_for_pawns(
        kept | pawn_checks | near_checks | back_ranks | posts_.pawn | (enemies_ & sliding_),
        spared);
    if (!has_bit(spared, own_king_))
      attacks.keep_for_piece(own_king_,
                             kept | king_attacks(king_) | posts_.king | (enemies_ & sliding_));
    for (const int from : Bits(pieces & attacks.pieces() & ~spared)) {
      const Bitboard others_sliding =
          has_bit(board_.knights, from) ? sliding_ : sliding_twice_ | (sliding_ & ~range_[from]);
      attacks.keep_for_piece(from, kept | checks_of(from) | posts_for(from) |
                                       before_own_mate(from) | (enemies_ & others_sliding));
    }
  }

  void survey() {
    using namespace chess;
    const Color us = board_.turn;
    const Color them = opponent(us);
    // A pawn that is blocked before and after the defence, with nothing to take, makes neither
    // move.
    const Bitboard stuck = pawns_ & forward(them, enemies_ & ~bit(defence_.to)) &
                           ~attacks_of_pawns(them, enemies_ | bit(defence_.from));
    opaque_ = (enemies_ ^ bit(king_)) | stuck;
    endings_ = ~stuck & ~bit(king_);
    diagonal_checks_ = Cpu::bishop_attacks(king_, opaque_);
    straight_checks_ = Cpu::rook_attacks(king_, opaque_);
    const Bitboard rear =
        (diagonal_checks_ & board_.diagonal) | (straight_checks_ & board_.straight);
    for (const int slider : Bits(rear & own_)) discoverers_ |= between(king_, slider) & own_;
    for (const int from : Bits(own_ & (board_.diagonal | board_.straight)))
      guard(range_[from] = slider_attacks<Cpu>(board_, from, from, opaque_));
    sliding_ = guarded_;
    sliding_twice_ = guarded_twice_;
    for (const int from : Bits(own_ & board_.knights)) guard(range_[from] = knight_attacks(from));
    guard(range_[own_king_] = king_attacks(own_king_));
    guard(westward(forward(us, pawns_)));
    guard(eastward(forward(us, pawns_)));
  }

  void guard(Bitboard squares) {
    guarded_twice_ |= guarded_ & squares;
    guarded_ |= squares;
  }

  /// The squares around the king that no man guards but the one with this range.
  [[nodiscard]] Bitboard unguarded_without(Bitboard range) const {
    return chess::king_attacks(king_) & ~(guarded_twice_ | (guarded_ & ~range));
  }

  [[nodiscard]] Bitboard checks_of(int piece) const {
    return (diagonal_checks_ & if_has(board_.diagonal, piece)) |
           (straight_checks_ & if_has(board_.straight, piece)) |
           (chess::knight_attacks(king_) & if_has(board_.knights, piece));
  }

  [[nodiscard]] Bitboard mating_squares(int piece) const {
    return (checks_of(piece) | if_has(discoverers_, piece)) & endings_;
  }

  [[nodiscard]] Bitboard posts_for(int piece) const {
    if (has_bit(board_.knights, piece)) return posts_.knight;
    if (!has_bit(board_.straight, piece)) return posts_.bishop;
    return has_bit(board_.diagonal, piece) ? posts_.queen : posts_.rook;
  }

  /// The squares from which a pawn could end the mating move on one of `goals`.
  [[nodiscard]] Bitboard pawn_squares_before(Bitboard goals) const {
    using namespace chess;
    const Color them = opponent(board_.turn);
    const Bitboard behind = forward(them, goals & endings_ & ~opaque_);
    return behind | attacks_of_pawns(them, goals & endings_ & enemies_) |
           (forward(them, behind) & rank_squares(own_rank(board_.turn, 1)));
  }

  /// The squares to which this piece could make the first move, if it is also to give the mate.
  Bitboard before_own_mate(int piece) {
    using namespace chess;
    const Bitboard unguarded = unguarded_without(range_[piece]);
    Bitboard mates = mating_squares(piece) & ~unguarded;
    // A piece on x attacks y exactly when it would attack x from y. So it guards all the flights
    // only from a square that it would attack from each.
    for (Bitboard flights = unguarded & ~enemies_; flights != 0 && mates != 0;
         flights &= flights - 1)
      mates &= reach(board_, piece, lowest_bit(flights));
    if (mates == 0) return 0;
    // It does not mate where it can be taken, unless its first move took a man.
    Bitboard squares = enemies_;
    for (const int to : Bits(mates & ~defended()))
      squares |= piece_attacks<Cpu>(board_, piece, to, opaque_);
    return squares;
  }

  void note_checks_by_piece(int from, Bitboard targets) {
    using namespace chess;
    if (targets == 0) return;
    const Bitboard unguarded = unguarded_without(range_[from]);
    Posts posts;
    for (const int to : Bits(targets))
      note_check(from, to, unguarded & ~reach(board_, from, to), posts);
    // The helper is another man than the one that mates.
    const Bitboard helpers = own_ ^ bit(from);
    const auto if_any = [helpers](Bitboard men) { return -Bitboard{(men & helpers) != 0}; };
    posts_.pawn |= posts.pawn;
    posts_.knight |= posts.knight & if_any(board_.knights);
    posts_.bishop |= posts.bishop & if_any(board_.diagonal & ~board_.straight);
    posts_.rook |= posts.rook & if_any(board_.straight & ~board_.diagonal);
    posts_.queen |= posts.queen & if_any(board_.diagonal & board_.straight);
    posts_.king |= posts.king;
  }

  void note_checks_by_pawn(int from) {
    using namespace chess;
    const Color us = board_.turn;
    const Bitboard unguarded = unguarded_without(pawn_attacks(us, from));
    const Bitboard targets =
        pushes_of_pawns(us, bit(from), opaque_) | (pawn_attacks(us, from) & enemies_);
    for (const int to : Bits(targets & endings_)) {
      const auto note = [&](Bitboard guards) {
        if (has_bit(guards, king_) || has_bit(discoverers_, from))
          note_check(from, to, unguarded & ~guards, posts_);
      };
      if (has_bit(back_ranks, to)) {
        note(Cpu::bishop_attacks(to, opaque_) | Cpu::rook_attacks(to, opaque_));
        note(knight_attacks(to));
      } else {
        note(pawn_attacks(us, to));
      }
    }
  }

  /// Adds the squares from which a helper could make a mate of this check: it must guard every
  /// flight that is left, and spoil every parry.
  void note_check(int from, int to, Bitboard unguarded, Posts& posts) {
    using namespace chess;
    const Bitboard flights = unguarded & (~enemies_ | bit(to));
    // A discovered check may be double, or come along another line.
    const bool is_worth_parrying = !has_several(flights);
    const Bitboard spoiling =
        is_worth_parrying && !has_bit(discoverers_, from) ? spoiling_parries(to) : all_squares;
    Posts common{spoiling, spoiling, spoiling, spoiling, spoiling, spoiling};
    for (const int flight : Bits(flights)) {
      common.pawn &= pawn_attacks(opponent(board_.turn), flight);
      common.knight &= knight_attacks(flight);
      common.bishop &= bishop_lines(flight);
      common.rook &= rook_lines(flight);
      common.queen &= bishop_lines(flight) | rook_lines(flight);
      common.king &= king_attacks(flight);
    }
    posts.pawn |= common.pawn;
    posts.knight |= common.knight;
    posts.bishop |= common.bishop;
    posts.rook |= common.rook;
    posts.queen |= common.queen;
    posts.king |= common.king;
  }

  /// Where the helper must go, lest a checker on `square` be taken or cut off: it must capture,
  /// block the parrying man or pin it.
  Bitboard spoiling_parries(int square) {
    using namespace chess;
    Bitboard spoiling = all_squares;
    for (const int target : Bits((bit(square) | between(square, king_)) & defended())) {
      // A pawn cannot step into the line by a capture, and a man on `square` has been taken.
      const Bitboard unable = target == square ? 0 : board_.pawns | bit(square);
      const Bitboard men =
          attackers_of<Cpu>(board_, target, opponent(board_.turn), own_ | enemies_) & parriers_ &
          ~unable;
      for (const int man : Bits(men)) spoiling &= between(man, target) | line_through(king_, man);
    }
    return spoiling | enemies_;
  }

  /// What the men of `parriers_` attack. Most positions never ask, so it is found on the first
  /// call.
  Bitboard defended() {
    using namespace chess;
    if (knows_parriers_) return defended_;
    knows_parriers_ = true;
    parriers_ = enemies_ ^ bit(king_);
    const Bitboard aimed =
        (bishop_lines(king_) & board_.diagonal) | (rook_lines(king_) & board_.straight);
    for (const int slider : Bits(aimed & own_)) {
      const Bitboard in_the_way = between(king_, slider) & opaque_;
      if (!has_several(in_the_way)) parriers_ &= ~in_the_way;
    }
    defended_ = attacks_of_men<Cpu>(board_, opponent(board_.turn), parriers_, own_ | enemies_);
    return defended_;
  }

  const chess::Board& board_;
  Move defence_;
  Bitboard own_;
  Bitboard pawns_;
  Bitboard enemies_;
  int king_;
  int own_king_;
  /// The men that stop a line.
  Bitboard opaque_ = 0;
  /// Where the mating move may end, unless it is the king's.
  Bitboard endings_ = 0;
  Bitboard diagonal_checks_ = 0;
  Bitboard straight_checks_ = 0;
  /// The attacker's men between the king and a slider that aims at him.
  Bitboard discoverers_ = 0;
  /// What at least one of the attacker's men attacks, and what at least two do.
  Bitboard guarded_ = 0;
  Bitboard guarded_twice_ = 0;
  /// The same for the sliders alone.
  Bitboard sliding_ = 0;
  Bitboard sliding_twice_ = 0;
  bool knows_parriers_ = false;
  /// The defender's men, his king aside, that no slider could pin from where it stands.
  Bitboard parriers_ = 0;
  Bitboard defended_ = 0;
  Posts posts_;
  /// What each of the attacker's pieces attacks.
  std::array<Bitboard, 64> range_;
};

}  // namespace mansuba::mate
