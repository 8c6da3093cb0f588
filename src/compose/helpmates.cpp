#include <algorithm>

#include "chess/attacks.hpp"
#include "compose/chess_studio.hpp"
#include "compose/difficulty.hpp"
#include "endgame/material.hpp"
#include "mansuba/problem.hpp"

namespace mansuba::compose {
namespace {

using namespace chess;

problem::Stipulation helpmate_in(int moves) {
  return {.play = problem::Play::help, .plies = 2 * moves};
}

class HelpmateStudio final : public ChessStudio {
 public:
  HelpmateStudio(const Specification& specification, int usual_men, const Meter& meter)
      : ChessStudio(specification, helpmate_in(specification.moves), usual_men, meter),
        moves_(specification.moves) {}

 private:
  [[nodiscard]] problem::Solution solve_in(const Position& position, int moves) const {
    return solve_as(position, helpmate_in(moves), {.limit = 1});
  }

  Solutions solve(const Board& board, std::uint64_t /*enough*/) override {
    const Position position = PositionAccess::trusted(board);
    // A short solution is far cheaper to find than the many long ones that come with it.
    if (endgame::cannot_mate(board, Color::white) || solve_in(position, moves_ - 1).count > 0)
      return {};
    const problem::Solution solution = solve_in(position, moves_);
    return solution.count == 0 ? Solutions{} : Solutions{solution.count, solution.lines.front()};
  }

  /// Quiet moves, by as many different men as can be.
  int appeal(const Board& board, const std::vector<Move>& solution) override {
    int points = 0;
    Board now = board;
    Bitboard moved = 0;
    for (const Move move : solution) {
      points += (is_capture(now, move) ? 0 : 4) + (has_bit(moved, move.from) ? 0 : 3);
      moved |= bit(move.to);
      now = play(now, move);
      points += in_check<Portable>(now) ? 0 : 2;
    }
    return points;
  }

  [[nodiscard]] std::vector<notation::Operation> operations_for(
      const Position& position) const override {
    const problem::Stipulation stipulation = helpmate_in(moves_);
    const int difficulty = problem_difficulty(position, stipulation, solve_in(position, moves_));
    return {{"stip", {to_string(stipulation)}, true},
            {"solutions", {"1"}},
            {"difficulty", {concat(difficulty)}}};
  }

  int moves_;
};

}  // namespace

std::vector<Composition> compose_helpmate(const Specification& specification, Random& random,
                                          Meter& meter) {
  HelpmateStudio studio(specification, random.between(4, 6), meter);
  const int crowding = std::max(1, specification.material.count.value_or(0) - 6);
  return anneal(studio, random, {(specification.moves == 2 ? 800 : 700) * crowding}, meter);
}

}  // namespace mansuba::compose
