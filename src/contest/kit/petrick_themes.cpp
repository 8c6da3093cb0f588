#include "contest/kit/petrick_themes.hpp"

#include <algorithm>

#include "mate/mate_in_one.hpp"

namespace mansuba::contest::petrick_themes {
namespace {

using namespace chess;

/// Whether there is a mate, and `holds` of the board after each one and of its move.
template <class Holds>
bool every_mate(const Board& board, Holds holds) {
  const auto mates = mate::list_mates_in_one<Portable>(board);
  return !mates.empty() && std::all_of(mates.begin(), mates.end(),
                                       [&](Move move) { return holds(play(board, move), move); });
}

/// Whether there is no mate, but `holds` of the board after some legal move.
template <class Holds>
bool fails_narrowly(const Board& board, Holds holds) {
  const MoveList moves = legal_moves<Portable>(board);
  return !can_mate(board) && std::any_of(moves.begin(), moves.end(),
                                         [&](Move move) { return holds(play(board, move)); });
}

Bitboard checkers(const Board& board) { return checkers_of<Portable>(board, Color::black); }

int length_of(int from, int to) {
  return std::max(std::abs(file_of(from) - file_of(to)), std::abs(rank_of(from) - rank_of(to)));
}

/// Whether each mate has a flight with just one guard, of which `holds(mated, flight, guard)`.
template <class Holds>
bool needs_a_guard(const Board& board, Holds holds) {
  return every_mate(board, [&](const Board& mated, Move) {
    const int king = king_square(mated, Color::black);
    bool is_needed = false;
    for (const int flight : Bits(king_attacks(king) & ~own_men(mated))) {
      const Bitboard guards =
          attackers_of<Portable>(mated, flight, Color::white, occupied_squares(mated) ^ bit(king));
      is_needed |= !has_several(guards) && holds(mated, flight, lowest_bit(guards));
    }
    return is_needed;
  });
}

/// Whether there is no mate, but some check has just one reply, of which `holds(checked, reply)`.
template <class Holds>
bool fails_to_one_reply(const Board& board, Holds holds) {
  return fails_narrowly(board, [&](const Board& next) {
    if (checkers(next) == 0) return false;
    const MoveList replies = legal_moves<Portable>(next);
    return replies.size() == 1 && holds(next, *replies.begin());
  });
}

}  // namespace

bool can_mate(const Board& board) { return mate::has_mate_in_one<Portable>(board); }

bool needs_a_pin(const Board& board) {
  return every_mate(board, [](const Board& mated, Move) {
    const Bitboard captors = attackers_of<Portable>(mated, lowest_bit(checkers(mated)),
                                                    Color::black, occupied_squares(mated));
    return !has_several(checkers(mated)) && (captors & ~mated.kings) != 0;
  });
}

bool needs_a_discovery(const Board& board) {
  return every_mate(
      board, [](const Board& mated, Move move) { return !has_bit(checkers(mated), move.to); });
}

bool needs_a_double_check(const Board& board) {
  return every_mate(board, [](const Board& mated, Move) { return has_several(checkers(mated)); });
}

bool can_only_stalemate(const Board& board) {
  return fails_narrowly(board, [](const Board& next) { return count_moves<Portable>(next) == 0; });
}

bool fails_to_a_block(const Board& board) {
  return fails_narrowly(board, [](const Board& next) {
    const MoveList replies = legal_moves<Portable>(next);
    return checkers(next) != 0 && std::none_of(replies.begin(), replies.end(), [&](Move reply) {
             return has_bit(next.kings, reply.from) || is_capture(next, reply);
           });
  });
}

bool has_only_illegal_mates(const Board& board) {
  for (const int from : Bits(own_men(board) & ~board.kings)) {
    for (const int to :
         Bits(attacks_from<Portable>(board, from, occupied_squares(board)) & ~own_men(board))) {
      if (is_checkmate<Portable>(play(board, make_move(from, to)))) return !can_mate(board);
    }
  }
  return false;
}

bool any_board(const Board& /*board*/) { return true; }

bool needs_the_king(const Board& board) {
  return every_mate(board,
                    [](const Board& mated, Move move) { return has_bit(mated.kings, move.to); });
}

bool needs_a_knight(const Board& board) {
  return every_mate(board,
                    [](const Board& mated, Move move) { return has_bit(mated.knights, move.to); });
}

bool needs_a_capture(const Board& board) {
  return every_mate(board, [&board](const Board&, Move move) { return is_capture(board, move); });
}

bool needs_a_long_move(const Board& board) {
  return every_mate(board,
                    [](const Board&, Move move) { return length_of(move.from, move.to) == 7; });
}

bool needs_a_long_check(const Board& board) {
  return every_mate(board, [](const Board& mated, Move) {
    return !has_several(checkers(mated)) &&
           length_of(lowest_bit(checkers(mated)), king_square(mated, Color::black)) == 7;
  });
}

bool needs_a_long_guard(const Board& board) {
  return needs_a_guard(
      board, [](const Board&, int flight, int guard) { return length_of(flight, guard) == 7; });
}

bool needs_the_king_as_guard(const Board& board) {
  return needs_a_guard(
      board, [](const Board& mated, int, int guard) { return has_bit(mated.kings, guard); });
}

bool needs_a_pinned_guard(const Board& board) {
  return needs_a_guard(board, [](const Board& mated, int flight, int guard) {
    const int king = king_square(mated, Color::white);
    return has_bit(lone_blockers(mated, king, own_men(mated)), guard) &&
           !has_bit(line_through(king, guard), flight);
  });
}

bool needs_an_x_ray(const Board& board) {
  return needs_a_guard(board, [](const Board& mated, int flight, int guard) {
    return (between(flight, guard) & mated.kings) != 0;
  });
}

bool needs_protection(const Board& board) {
  return needs_a_guard(
      board, [](const Board& mated, int flight, int) { return has_bit(enemy_men(mated), flight); });
}

bool needs_a_self_block(const Board& board) {
  return every_mate(board, [](const Board& mated, Move) {
    const Bitboard guarded =
        attacked_squares<Portable>(mated, Color::white, occupied_squares(mated) & ~mated.kings);
    return (king_attacks(king_square(mated, Color::black)) & ~guarded) != 0;
  });
}

bool fails_to_one_flight(const Board& board) {
  return fails_to_one_reply(board, [](const Board& next, Move reply) {
    return has_bit(next.kings, reply.from) && !is_capture(next, reply);
  });
}

bool fails_to_the_king_taking(const Board& board) {
  return fails_to_one_reply(board, [](const Board& next, Move reply) {
    return has_bit(next.kings, reply.from) && is_capture(next, reply);
  });
}

bool fails_to_a_capture(const Board& board) {
  return fails_to_one_reply(board, [](const Board& next, Move reply) {
    return !has_bit(next.kings, reply.from) && is_capture(next, reply);
  });
}

bool fails_to_a_knight(const Board& board) {
  return fails_to_one_reply(
      board, [](const Board& next, Move reply) { return has_bit(next.knights, reply.from); });
}

bool fails_to_a_long_move(const Board& board) {
  return fails_to_one_reply(
      board, [](const Board&, Move reply) { return length_of(reply.from, reply.to) == 7; });
}

bool fails_with_a_double_check(const Board& board) {
  return fails_narrowly(board, [](const Board& next) { return has_several(checkers(next)); });
}

}  // namespace mansuba::contest::petrick_themes
