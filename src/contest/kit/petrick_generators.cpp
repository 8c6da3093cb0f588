#include <algorithm>

#include "chess/attacks.hpp"
#include "contest/kit/generators.hpp"
#include "contest/kit/petrick_themes.hpp"
#include "mansuba/board.hpp"

namespace mansuba::contest {
namespace {

using namespace chess;
using namespace petrick_themes;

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

std::function<std::string(Random&)> boards_where(Theme* test, int fewest_men = 3,
                                                 int most_men = 16) {
  return [=](Random& random) {
    while (true) {
      const Board board = random_board(random, random.between(fewest_men, most_men));
      if (test(board)) return spell(board, random);
    }
  };
}

/// A board with a man behind White's king, so that a king's move may uncover a mate. `random_board`
/// gives almost none, as it places that king last.
std::string king_move_board(Random& random) {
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
      {"random", "2 to 16 men", boards_where(any_board, 2)},
      {"mate", "White can mate", boards_where(can_mate)},
      {"largest", "all 16 men", boards_where(any_board, 16)},
      {"pinned-defender", "mate only because a defender is pinned", boards_where(needs_a_pin)},
      {"discovered", "mate only by discovered check", boards_where(needs_a_discovery)},
      {"double-check", "mate only by double check", boards_where(needs_a_double_check)},
      {"stalemate", "White can stalemate but not mate", boards_where(can_only_stalemate, 3, 7)},
      {"block", "a check fails only to an interposition", boards_where(fails_to_a_block)},
      {"in-check", "White starts in check and still mates", boards_where([](const Board& board) {
         return in_check<Portable>(board) && can_mate(board);
       })},
      {"illegal-mate", "every mating move leaves White in check",
       boards_where(has_only_illegal_mates)},
      {"pinned-attacker", "the only mate is by a pinned man", boards_where([](const Board& board) {
         return !in_check<Portable>(board) && has_only_illegal_mates(board);
       })},
      {"king-move", "mate only by a move of the king", king_move_board, false, 6},
      {"knight-move", "mate only by a move of a knight", boards_where(needs_a_knight), false, 16},
      {"capture", "mate only by a capture", boards_where(needs_a_capture)},
      {"long-move", "mate only by a move of seven squares", boards_where(needs_a_long_move), false,
       6},
      {"long-check", "mate only by a check from seven squares", boards_where(needs_a_long_check),
       false, 6},
      {"long-guard", "a flight is guarded only from seven squares",
       boards_where(needs_a_long_guard)},
      {"king-guard", "a flight is guarded only by the king", boards_where(needs_the_king_as_guard)},
      {"pinned-guard", "a flight is guarded only by a pinned man",
       boards_where(needs_a_pinned_guard)},
      {"x-ray", "a flight is guarded only through the black king", boards_where(needs_an_x_ray)},
      {"protected", "a white man beside the king is protected", boards_where(needs_protection)},
      {"self-block", "a flight is closed only by a black man", boards_where(needs_a_self_block)},
      {"one-flight", "a check fails only to one step of the king",
       boards_where(fails_to_one_flight), false, 16},
      {"king-takes", "a check fails only to a capture by the king",
       boards_where(fails_to_the_king_taking)},
      {"checker-taken", "a check fails only to another man's capture",
       boards_where(fails_to_a_capture)},
      {"knight-defence", "a check fails only to a knight", boards_where(fails_to_a_knight), false,
       8},
      {"long-defence", "a check fails only to a move of seven squares",
       boards_where(fails_to_a_long_move)},
      {"double-escape", "a double check is not mate", boards_where(fails_with_a_double_check)},
  };
}

}  // namespace mansuba::contest
