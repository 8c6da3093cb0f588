#pragma once

#include "search/searcher.hpp"
#include "self/guards.hpp"

namespace mansuba::self {

/// Shows that the attacker's king cannot be mated soon, even if both sides helped. Against a
/// defender with few pieces that cuts the last moves off a search.
///
/// In a mate the king stands on some square, a man checks it, and each square around it is guarded
/// or holds one of the king's own men. This tries every such picture, with all men moving as on an
/// empty board. The attacker pays a move for each step of the king, for each man that comes to
/// block, and for each man that comes to be taken by a pawn. These are different moves, and a real
/// game needs at least as many on each side. So if no picture is in reach, no mate is.
template <class Cpu>
class MatingDistance {
  using Bitboard = chess::Bitboard;

 public:
  /// With the attacker to move, and `moves` left for each side: how many moves by other men than
  /// his king the defender must make before the mating move. It is known to be at least `forced`,
  /// and is `moves` if there is no mate in time.
  int forced_moves(const chess::Board& board, int moves, int forced,
                   search::NodeLimit& node_limit) {
    // A queen is never far from a mate, and so near the end it does not pay to ask.
    const bool has_queen = (chess::enemy_men(board) & board.diagonal & board.straight) != 0;
    // The defender's castling moves two men at once.
    if ((moves <= 2 && has_queen) || moves > Guards::farthest ||
        board.castling != chess::own_castling(board))
      return forced;
    // The attacker's does the work of two steps of the king and a move of the rook.
    const int attacker_moves = moves + (board.castling != 0 ? 2 : 0);
    for (; forced < moves; ++forced) {
      steps_ = 0;
      most_steps_ = 20 << (3 * std::clamp(moves - 2, 0, 4));
      const bool may_mate =
          Cpu::run([&] { return may_mate_within(board, {attacker_moves, moves, forced + 1}); });
      node_limit.tick(8 + steps_);
      if (may_mate) break;
    }
    return forced;
  }

 private:
  /// False only if it is proved.
  bool may_mate_within(const chess::Board& board, Moves moves) {
    using namespace chess;
    if (!guards_.survey(board, moves)) return true;
    const Bitboard blockers = own_men(board) & ~board.kings;
    Bitboard reached = 0;
    Bitboard ring = own_men(board) & board.kings;
    for (; moves.attacker >= 0; --moves.attacker, ring = with_neighbours(ring) & ~reached) {
      reached |= ring;
      for (const int king : Bits(ring & guards_.checked_squares())) {
        king_ = king;
        const Bitboard flights = king_attacks(king) & ~blockers;
        if (Cpu::count(flights) - guards_.template most_guarded<Cpu>(flights) <= moves.attacker &&
            has_mate(flights, moves))
          return true;
      }
    }
    return false;
  }

  bool has_mate(Bitboard flights, Moves moves) {
    return guards_.any(
        king_, king_, guards_.men(), moves, [&](const Guards::Post& post, Moves left) {
          // The king never steps into check, so only a slider can give mate without having moved. A
          // knight would have to go and come back.
          const bool stays = left.others == moves.others;
          if (stays && (post.role == Role::pawn || (post.role == Role::knight && moves.others < 2)))
            return false;
          // A checker beside the king must be guarded, as no man can block that square.
          return closes(flights & ~post.range, bit(post.square) & chess::king_attacks(king_),
                        guards_.men() ^ bit(post.home), left);
        });
  }

  /// Branches on how one flight is closed. The men that are not yet settled are taken to guard from
  /// home, whether or not they stay. After `most_steps_` it gives up.
  bool closes(Bitboard flights, Bitboard unblockable, Bitboard unsettled, Moves moves) {
    if (++steps_ > most_steps_) return true;
    const Bitboard open = (flights | unblockable) & ~guards_.guarded_from_home(unsettled);
    const Bitboard urgent = open & unblockable;
    if (urgent == 0 && Cpu::count(open) <= moves.attacker) return true;
    if (moves.defender == 0) return false;
    const int flight = lowest_bit(urgent != 0 ? urgent : open);
    if (urgent == 0 && moves.attacker > 0 &&
        closes(flights ^ bit(flight), unblockable, unsettled,
               {moves.attacker - 1, moves.defender, moves.others}))
      return true;
    return guards_.any(flight, king_, unsettled, moves, [&](const Guards::Post& post, Moves left) {
      return closes(flights & ~post.range, unblockable & ~post.range, unsettled ^ bit(post.home),
                    left);
    });
  }

  Guards guards_;
  int king_ = 0;
  int steps_ = 0;
  int most_steps_ = 0;
};

}  // namespace mansuba::self
