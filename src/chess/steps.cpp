#include "chess/steps.hpp"

#include "chess/generate.hpp"
#include "chess/legality.hpp"

namespace mansuba::chess {

using problem::Sign;

Sign sign_of(const Board& board) {
  return Portable::run([&] {
    if (in_check<Portable>(board)) return is_checkmate<Portable>(board) ? Sign::mate : Sign::check;
    return count_moves<Portable>(board) != 0 ? Sign::none : Sign::stalemate;
  });
}

problem::Step step_of(const Board& board, Move move, problem::NodeId next) {
  const Board ready = ready_for(board, move);
  problem::Step step{.move = move,
                     .mover = ready.turn,
                     .next = next,
                     .role = piece_at(ready, move.from).role,
                     .captured = piece_at(ready, move.to).role,
                     .sign = sign_of(play(ready, move))};
  if (is_castling(ready, move)) {
    const auto corner = static_cast<Square>(move.to > move.from ? move.from + 3 : move.from - 4);
    step.kind = problem::Step::Kind::castling;
    step.effects = {{corner, {}},
                    {static_cast<Square>((move.from + move.to) / 2), {Role::rook, ready.turn}}};
  } else if (is_en_passant(ready, move)) {
    step.kind = problem::Step::Kind::en_passant;
    step.captured = Role::pawn;
    step.effects = {{static_cast<Square>(move.to - pawn_step(ready.turn)), {}}};
  }
  if (step.role == Role::pawn) return step;
  Bitboard rivals = 0;
  for (const int from : Bits(men_with_role(ready, step.role) & own_men(ready) & ~bit(move.from)))
    rivals |= is_legal<Portable>(ready, make_move(from, move.to)) ? bit(from) : 0;
  step.names_rank = (rivals & file_squares(file_of(move.from))) != 0;
  step.names_file =
      rivals != 0 && (!step.names_rank || (rivals & rank_squares(rank_of(move.from))) != 0);
  return step;
}

}  // namespace mansuba::chess
