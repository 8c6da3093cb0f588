#include "compose/difficulty.hpp"

#include <algorithm>
#include <bit>

#include "chess/generate.hpp"
#include "mansuba/problem.hpp"
#include "tour/squares.hpp"

namespace mansuba::compose {
namespace {

using namespace chess;

constexpr int least_points = 10;
constexpr int per_further_move = 8;
constexpr int per_further_man = 10;
constexpr int per_quiet_move = 20;

int points_if(bool holds, int points) { return holds ? points : 0; }

bool gives_check(const Board& board, Move move) {
  return Portable::run([&] { return in_check<Portable>(play(board, move)); });
}

/// What distracts from the key before it is played.
int points_for_key(const Board& board, Move key) {
  // But for castling and en passant, a check goes to or from a square that the king's lines reach,
  // or to one a leap from it.
  const int king = king_square(board, opponent(board.turn));
  const Bitboard men = occupied_squares(board);
  const Bitboard lines = Portable::rook_attacks(king, men) | Portable::bishop_attacks(king, men);
  const Bitboard targets = lines | knight_attacks(king);
  int other_checks = 0;
  for (const Move move : legal_moves<Portable>(board)) {
    const bool may_check = has_bit(targets, move.to) || has_bit(lines, move.from) ||
                           is_castling(board, move) || is_en_passant(board, move);
    other_checks += may_check && move != key && gives_check(board, move) ? 1 : 0;
  }
  return 3 * std::min(other_checks, 6) + points_if(!is_capture(board, key), 2);
}

/// Counts the different men that make a side's moves.
class Movers {
 public:
  void add(Move move) {
    count_ += has_bit(squares_, move.from) ? 0 : 1;
    squares_ = (squares_ & ~bit(move.from)) | bit(move.to);
  }
  [[nodiscard]] int further() const { return std::max(count_ - 1, 0); }

 private:
  Bitboard squares_ = 0;
  int count_ = 0;
};

}  // namespace

int mate_difficulty(const Position& position, const std::vector<Move>& line) {
  Board board = board_of(position);
  const Color attacker = board.turn;
  int points = least_points + points_for_key(board, line.front());
  Movers movers;
  for (const Move move : line) {
    if (board.turn == attacker) {
      const bool retreats =
          own_rank(attacker, rank_of(move.to)) < own_rank(attacker, rank_of(move.from));
      points += points_if(!gives_check(board, move), per_quiet_move) + points_if(retreats, 6);
      movers.add(move);
    } else {
      points += per_further_move + 2 * std::min(count_moves<Portable>(board) - 1, 3);
    }
    board = play(board, move);
  }
  const Bitboard around_king = king_attacks(king_square(board, board.turn)) & ~own_men(board);
  return points + per_further_man * movers.further() + std::min(std::popcount(around_king), 4);
}

int problem_difficulty(const Position& position, const problem::Stipulation& stipulation,
                       const problem::Solution& solution) {
  if (is_direct_mate(stipulation) && !solution.main_line.empty())
    return mate_difficulty(position, solution.main_line);
  const Board& board = board_of(position);
  const auto moves = static_cast<int>(moves_in(stipulation, solution.plies));
  const int points = least_points + (per_further_move + per_further_man) * std::max(moves - 1, 0);
  if (!solution.keys.empty()) {
    const Move key = solution.keys.front();
    return points + points_for_key(board, key) +
           points_if(!gives_check(board, key), per_quiet_move);
  }
  if (is_forced(stipulation)) return points + per_quiet_move;
  std::array<Movers, 2> movers;
  int promotions = 0;
  for_each_line(solution, solution.play, 1, [&](const problem::Line& line) {
    for (const problem::Step& step : line) {
      movers[index_of(step.mover)].add(step.move);
      promotions += step.move.promotion == Role::none ? 0 : 1;
    }
  });
  return points + per_quiet_move + 5 * (movers[0].further() + movers[1].further() + promotions) +
         count_moves<Portable>(board) / 4;
}

int tour_difficulty(const tour::Puzzle& puzzle, const tour::Route& route) {
  const auto is_white = [](const tour::Man& man) { return man.piece.color == Color::white; };
  const auto movers =
      static_cast<int>(std::count_if(puzzle.men.begin(), puzzle.men.end(), is_white));
  const auto blacks = static_cast<int>(puzzle.men.size()) - movers;
  int points = least_points / 2 + per_further_man * (movers - 1) + std::min(blacks, 8);
  for (const tour::Move& move : route) {
    const bool jumps =
        std::abs((move.to.file - move.from.file) * (move.to.rank - move.from.rank)) == 2;
    const bool lands_on_something =
        std::count(puzzle.targets.begin(), puzzle.targets.end(), move.to) != 0 ||
        piece_on(puzzle, move.to).color == Color::black;
    points += 2 + points_if(jumps, 1) + points_if(!lands_on_something, 3);
  }
  return points;
}

}  // namespace mansuba::compose
