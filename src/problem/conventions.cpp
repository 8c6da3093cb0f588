// The conventions of the Codex for Chess Composition, where the position decides them.
#include "mansuba/problem.hpp"
#include "mansuba/text.hpp"
#include "retro/legality.hpp"

namespace mansuba::problem {
namespace {

std::optional<std::string> why_illegal(const chess::Board& men) {
  retro::Objection objection = retro::why_illegal(men);
  const chess::Board passed = chess::pass(men);
  if (!objection || chess::in_check<chess::Portable>(men) || retro::why_illegal(passed))
    return objection;
  return concat(*objection, " (with ", color_name(passed.turn), " to move it may be legal)");
}

}  // namespace

Past apply_conventions(const Problem& problem, Part& part) {
  if (!part.position) return {};
  const chess::Board given = chess::board_of(*part.position);
  chess::Board board = given;
  board.castling = board.en_passant = 0;
  Past past{why_illegal(board)};
  if (past.illegal || is_proof_game(part.stipulation)) return past;
  board.en_passant = given.en_passant;
  // A stated square stands even if no game allows it, and then it proves nothing of castling.
  if (board.en_passant != 0 && retro::why_illegal(board)) board.en_passant = 0;
  for (const int right : Bits(problem.leaves_castling_open ? given.castling : 0)) {
    board.castling = static_cast<std::uint8_t>(bit(right));
    if (!retro::why_illegal(board)) continue;
    part.setup.castling[right] = false;
    past.conventions.push_back(concat(color_name(retro::both_colors[right / 2]), " may not castle ",
                                      right % 2 == 0 ? "kingside" : "queenside",
                                      ", as the king or the rook must have moved."));
  }
  board.castling = problem.leaves_castling_open ? 0 : given.castling;
  if (const auto passed = problem.leaves_en_passant_open && given.en_passant == 0
                              ? retro::proved_double_step(board)
                              : std::nullopt) {
    const int step = chess::pawn_step(board.turn);
    part.setup.en_passant = passed;
    past.conventions.push_back(concat(color_name(board.turn),
                                      " may take en passant, as the last move must have been ",
                                      square_name(static_cast<Square>(*passed + step)), '-',
                                      square_name(static_cast<Square>(*passed - step)), '.'));
  }
  if (!past.conventions.empty()) part.position.emplace(part.setup);
  return past;
}

}  // namespace mansuba::problem
