#include <algorithm>

#include "chess/names.hpp"
#include "contest/kit/generators.hpp"
#include "mate/mate_in_one.hpp"

namespace mansuba::contest {
namespace {

using namespace chess;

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

using Predicate = bool (*)(const Board&);

std::function<std::string(Random&)> boards_where(Predicate test, int fewest_men = 3,
                                                 int most_men = 16) {
  return [=](Random& random) {
    while (true) {
      const Board board = random_board(random, random.between(fewest_men, most_men));
      if (test(board)) return spell(board, random);
    }
  };
}

bool can_mate(const Board& board) { return mate::has_mate_in_one<Portable>(board); }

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

}  // namespace

std::vector<Kind> petrick_kinds() {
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
  };
}

}  // namespace mansuba::contest
