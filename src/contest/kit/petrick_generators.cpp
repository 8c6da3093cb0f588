#include <algorithm>

#include "contest/kit/kit.hpp"
#include "mansuba/board.hpp"
#include "mate/mate_in_one.hpp"

namespace mansuba::contest {
namespace {

using namespace chess;
using Test = std::function<bool(const Board&)>;

/// Kings first. Mates are rare on a uniform board, so the black king favours the edge and the
/// other men its neighbourhood.
Board random_board(Random& random, int men) {
  struct Spare {
    Piece piece;
    Bitboard allowed;
  };
  std::vector<Spare> box;
  for (const Color color : {Color::white, Color::black}) {
    for (const Role role : {Role::queen, Role::rook, Role::rook, Role::knight, Role::knight})
      box.push_back({{role, color}, all_squares});
    for (const Bitboard shade : {dark_squares, ~dark_squares})
      box.push_back({{Role::bishop, color}, shade});
  }
  random.shuffle(box);
  box.resize(men - 2);
  box.push_back({{Role::king, Color::white}, all_squares});

  Board board;
  int king = random.below(64);
  while (!has_bit(back_ranks | a_file | h_file, king) && random.percent(80))
    king = random.below(64);
  put_piece(board, king, {Role::king, Color::black});
  for (const Spare& spare : box) {
    const int radius = random.between(spare.piece.color == Color::black ? 1 : 2, 7);
    for (int tries = 0;; ++tries) {
      const int square = random.below(64);
      const int distance = std::max(std::abs(file_of(square) - file_of(king)),
                                    std::abs(rank_of(square) - rank_of(king)));
      if (!has_bit(spare.allowed & ~occupied_squares(board), square) ||
          distance > radius + tries / 64)
        continue;
      Board tried = board;
      put_piece(tried, square, spare.piece);
      if (!last_move_was_legal<Portable>(tried)) continue;
      board = tried;
      break;
    }
  }
  return board;
}

std::string spell(const Board& board, Random& random) {
  std::vector<std::string> lines;
  for (const int square : Bits(occupied_squares(board))) {
    const Piece piece = piece_at(board, square);
    lines.push_back(concat(role_name(piece.role), ' ', lowercase(color_name(piece.color)), ' ',
                           file_of(square) + 1, ' ', rank_of(square) + 1, '\n'));
  }
  random.shuffle(lines);
  std::string text = concat(lines.size(), '\n');
  for (const std::string& line : lines) text += line;
  return text;
}

std::function<std::string(Random&)> boards_where(const Test& test, int fewest_men = 3,
                                                 int most_men = 16) {
  return [=](Random& random) {
    while (true) {
      const Board board = random_board(random, random.between(fewest_men, most_men));
      if (test(board)) return spell(board, random);
    }
  };
}

bool can_mate(const Board& board) { return mate::has_mate_in_one<Portable>(board); }
Bitboard checkers(const Board& board) { return checkers_of<Portable>(board, Color::black); }

int length_of(int from, int to) {
  return std::max(std::abs(file_of(from) - file_of(to)), std::abs(rank_of(from) - rank_of(to)));
}

/// There is a mate, and `holds(board, mated, move)` of each.
template <class Holds>
Test every_mate(Holds holds) {
  return [holds](const Board& board) {
    const auto mates = mate::list_mates_in_one<Portable>(board);
    return !mates.empty() && std::all_of(mates.begin(), mates.end(), [&](Move move) {
      const Board mated = play(board, move);
      return holds(board, mated, move);
    });
  };
}

/// Each mate has a flight with just one guard, of which `holds(mated, flight, guard)`.
Test lone_guard(bool (*holds)(const Board&, int, int)) {
  return every_mate([holds](auto&, const Board& mated, Move) {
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

/// There is no mate, but `holds(next, replies)` after some legal move.
template <class Holds>
Test near_miss(Holds holds) {
  return [holds](const Board& board) {
    const MoveList moves = legal_moves<Portable>(board);
    return !can_mate(board) && std::any_of(moves.begin(), moves.end(), [&](Move move) {
      const Board next = play(board, move);
      return holds(next, legal_moves<Portable>(next));
    });
  };
}

/// There is no mate, but some check has just one reply, of which `holds(checked, reply)`.
Test lone_reply(bool (*holds)(const Board&, Move)) {
  return near_miss([holds](const Board& next, const MoveList& replies) {
    return checkers(next) != 0 && replies.size() == 1 && holds(next, *replies.begin());
  });
}

bool has_pinned_captor(const Board& /*board*/, const Board& mated, Move /*move*/) {
  const Bitboard captors = attackers_of<Portable>(mated, lowest_bit(checkers(mated)), Color::black,
                                                  occupied_squares(mated));
  return !has_several(checkers(mated)) && (captors & ~mated.kings) != 0;
}

bool has_self_block(const Board& /*board*/, const Board& mated, Move /*move*/) {
  const Bitboard guarded =
      attacked_squares<Portable>(mated, Color::white, occupied_squares(mated) & ~mated.kings);
  return (king_attacks(king_square(mated, Color::black)) & ~guarded) != 0;
}

bool is_pinned_guard(const Board& mated, int flight, int guard) {
  const int king = king_square(mated, Color::white);
  return has_bit(lone_blockers(mated, king, own_men(mated)), guard) &&
         !has_bit(line_through(king, guard), flight);
}

bool can_only_block(const Board& next, const MoveList& replies) {
  return checkers(next) != 0 && std::none_of(replies.begin(), replies.end(), [&](Move reply) {
           return has_bit(next.kings, reply.from) || is_capture(next, reply);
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

/// A board with a man behind White's king, so that a king's move may uncover a mate. `random_board`
/// gives almost none, as it places that king last.
std::string king_move_board(Random& random) {
  const Test needs_the_king =
      every_mate([](auto&, auto& mated, Move move) { return has_bit(mated.kings, move.to); });
  while (true) {
    const Board board = random_board(random, random.between(4, 16));
    const Bitboard line =
        line_through(king_square(board, Color::white), king_square(board, Color::black));
    for (const int from : Bits(own_men(board) & ~board.kings)) {
      for (const int to : Bits(line & ~occupied_squares(board))) {
        const Board moved = pass(play(board, make_move(from, to)));
        if (last_move_was_legal<Portable>(moved) && needs_the_king(moved))
          return spell(moved, random);
      }
    }
  }
}

}  // namespace

std::vector<Generator> petrick_generators() {
  return {
      {"random", "2 to 16 men", boards_where([](const Board&) { return true; }, 2)},
      {"mate", "White can mate", boards_where(can_mate)},
      {"largest", "all 16 men", boards_where([](const Board&) { return true; }, 16)},
      {"pinned-defender", "mate only because a defender is pinned",
       boards_where(every_mate(has_pinned_captor))},
      {"discovered", "mate only by discovered check",
       boards_where(every_mate(
           [](auto&, auto& mated, Move move) { return !has_bit(checkers(mated), move.to); }))},
      {"double-check", "mate only by double check",
       boards_where(
           every_mate([](auto&, auto& mated, Move) { return has_several(checkers(mated)); }))},
      {"stalemate", "White can stalemate but not mate",
       boards_where(near_miss([](auto&, const auto& replies) { return replies.empty(); }), 3, 7)},
      {"block", "a check fails only to an interposition", boards_where(near_miss(can_only_block))},
      {"in-check", "White starts in check and still mates", boards_where([](const Board& board) {
         return in_check<Portable>(board) && can_mate(board);
       })},
      {"illegal-mate", "every mating move leaves White in check",
       boards_where(has_only_illegal_mates)},
      {"pinned-attacker", "the only mate is by a pinned man", boards_where([](const Board& board) {
         return !in_check<Portable>(board) && has_only_illegal_mates(board);
       })},
      {"king-move", "mate only by a move of the king", king_move_board, false, 6},
      {"knight-move", "mate only by a move of a knight",
       boards_where(every_mate(
           [](auto&, auto& mated, Move move) { return has_bit(mated.knights, move.to); })),
       false, 16},
      {"capture", "mate only by a capture",
       boards_where(
           every_mate([](auto& board, auto&, Move move) { return is_capture(board, move); }))},
      {"long-move", "mate only by a move of seven squares",
       boards_where(
           every_mate([](auto&, auto&, Move move) { return length_of(move.from, move.to) == 7; })),
       false, 6},
      {"long-check", "mate only by a check from seven squares",
       boards_where(every_mate([](auto&, auto& mated, Move) {
         return !has_several(checkers(mated)) &&
                length_of(lowest_bit(checkers(mated)), king_square(mated, Color::black)) == 7;
       })),
       false, 6},
      {"long-guard", "a flight is guarded only from seven squares",
       boards_where(lone_guard(
           [](const Board&, int flight, int guard) { return length_of(flight, guard) == 7; }))},
      {"king-guard", "a flight is guarded only by the king",
       boards_where(lone_guard(
           [](const Board& mated, int, int guard) { return has_bit(mated.kings, guard); }))},
      {"pinned-guard", "a flight is guarded only by a pinned man",
       boards_where(lone_guard(is_pinned_guard))},
      {"x-ray", "a flight is guarded only through the black king",
       boards_where(lone_guard([](const Board& mated, int flight, int guard) {
         return (between(flight, guard) & mated.kings) != 0;
       }))},
      {"protected", "a white man beside the king is protected",
       boards_where(lone_guard(
           [](const Board& mated, int flight, int) { return has_bit(enemy_men(mated), flight); }))},
      {"self-block", "a flight is closed only by a black man",
       boards_where(every_mate(has_self_block))},
      {"one-flight", "a check fails only to one step of the king",
       boards_where(lone_reply([](const Board& next, Move reply) {
         return has_bit(next.kings, reply.from) && !is_capture(next, reply);
       })),
       false, 16},
      {"king-takes", "a check fails only to a capture by the king",
       boards_where(lone_reply([](const Board& next, Move reply) {
         return has_bit(next.kings, reply.from) && is_capture(next, reply);
       }))},
      {"checker-taken", "a check fails only to another man's capture",
       boards_where(lone_reply([](const Board& next, Move reply) {
         return !has_bit(next.kings, reply.from) && is_capture(next, reply);
       }))},
      {"knight-defence", "a check fails only to a knight",
       boards_where(lone_reply(
           [](const Board& next, Move reply) { return has_bit(next.knights, reply.from); })),
       false, 8},
      {"long-defence", "a check fails only to a move of seven squares",
       boards_where(lone_reply(
           [](const Board&, Move reply) { return length_of(reply.from, reply.to) == 7; }))},
      {"double-escape", "a double check is not mate",
       boards_where(
           near_miss([](auto& next, const auto&) { return has_several(checkers(next)); }))},
  };
}

}  // namespace mansuba::contest
