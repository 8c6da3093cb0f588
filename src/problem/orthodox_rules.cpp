#include "problem/orthodox_rules.hpp"

#include "chess/legality.hpp"
#include "chess/steps.hpp"

namespace mansuba::problem {
namespace {

using chess::Board;
using chess::Portable;

/// Far cheaper than to list all moves, and a stated move names its square.
chess::MoveList moves_onto(const Board& board, Square to) {
  using namespace chess;
  // Pawns and castling kings do not attack the squares that they go to.
  const Bitboard others =
      (board.pawns & (king_attacks(to) | file_squares(file_of(to)))) | board.kings;
  const Bitboard attackers = attackers_of<Portable>(board, to, board.turn, occupied_squares(board));
  MoveList moves;
  for (const int from : Bits(attackers | (others & own_men(board)))) {
    const auto add = [&](Role promotion) {
      const Move move = make_move(from, to, promotion);
      if (is_legal<Portable>(board, move)) moves.push_back(move);
    };
    add(Role::none);
    if (!has_bit(board.pawns, from) || !has_bit(back_ranks, to)) continue;
    for (const Role role : promotion_roles) add(role);
  }
  return moves;
}

}  // namespace

void OrthodoxRules::make_room() {
  if (tablebase_ == nullptr || share_) return;
  std::ignore =
      share_.emplace(budget_.memory_bytes, tablebase_->pool()).try_take(budget_.memory_bytes);
}

Sign OrthodoxRules::sign(Place place) const { return chess::sign_of(places_[place]); }

std::vector<Step> OrthodoxRules::steps(Place place, Color mover, std::optional<Square> to) const {
  const Board& board = places_[place];
  std::vector<Step> found;
  if (mover != board.turn && chess::in_check<Portable>(board)) return found;
  const Board ready = mover == board.turn ? board : chess::pass(board);
  const chess::MoveList moves = Portable::run(
      [&] { return to ? moves_onto(ready, *to) : chess::legal_moves<Portable>(ready); });
  found.reserve(moves.size());
  for (const Move move : moves) found.push_back(chess::step_of(ready, move));
  std::sort(found.begin(), found.end(),
            [](const Step& a, const Step& b) { return chess::in_uci_order(a.move, b.move); });
  return found;
}

Step OrthodoxRules::step(Place place, Move move) const {
  return chess::step_of(places_[place], move);
}

Search::Place OrthodoxRules::after(Place place, Move move) {
  places_.reserve(16);
  places_.push_back(chess::after(places_[place], move));
  return places_.size() - 1;
}

}  // namespace mansuba::problem
