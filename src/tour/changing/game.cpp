#include "tour/changing/game.hpp"

namespace mansuba::tour {
namespace {

using namespace chess;

Bitboard reach_of(Role role, Bitboard squares) {
  Bitboard reached = 0;
  for (const int square : Bits(squares)) {
    if (role == Role::knight) reached |= knight_attacks(square);
    if (role == Role::king) reached |= king_attacks(square);
    if (role == Role::bishop || role == Role::queen) reached |= bishop_lines(square);
    if (role == Role::rook || role == Role::queen) reached |= rook_lines(square);
  }
  return reached;
}

/// Where a white pawn can come from to one of `squares`, if it may capture on any of `victims`.
Bitboard pawn_origins(Bitboard squares, Bitboard victims) {
  return squares >> 8 | (squares & rank_squares(3)) >> 16 |
         attacks_of_pawns(Color::black, squares & victims);
}

}  // namespace

Game::Game(const Puzzle& puzzle)
    : rules_(*rule_set(puzzle.rules).changing), last_rank_(rank_squares(puzzle.ranks - 1)) {
  for (int rank = 0; rank < puzzle.ranks; ++rank) squares_ |= low_bits(puzzle.files) << 8 * rank;
  for (const Man& man : puzzle.men) put_piece(start_, index_of(man.square), man.piece);
  for (const Square target : puzzle.targets) targets_ |= bit(index_of(target));
  for (const int star : Bits(targets_ & ~occupied_squares(start_)))
    put_piece(start_, star, {Role::knight, Color::black});

  const Bitboard victims = men_of(start_, Color::black);
  for (const int square : Bits(prey(start_))) {
    for (const Role role : {Role::knight, Role::bishop, Role::rook, Role::queen, Role::king}) {
      Bitboard within = bit(square);
      for (Bitboard& ring : rings_[static_cast<int>(role)][square])
        ring = within |= reach_of(role, within);
    }
    // A pawn on the last rank stands for the queen or knight that it has become.
    auto& rings = rings_[static_cast<int>(Role::pawn)][square];
    rings[0] = pawn_attacks(Color::black, square);
    for (int k = 0; k < farthest; ++k) {
      if (k > 0) rings[k] = rings[k - 1] | pawn_origins(rings[k - 1], victims);
      rings[k] |= last_rank_ & (rings_[static_cast<int>(Role::queen)][square][k] |
                                rings_[static_cast<int>(Role::knight)][square][k]);
    }
  }
}

MoveList Game::moves(const Board& board) const {
  MoveList all;
  // A line that leaves the board never comes back, so it is enough to end on it.
  const Bitboard open = squares_ & ~own_men(board);
  for (const int from : Bits(own_men(board) & ~board.pawns))
    all.add_piece_moves(from, attacks_from<Portable>(board, from, occupied_squares(board)) & open);
  for (const int from : Bits(own_men(board) & board.pawns)) {
    const Bitboard reached =
        open & (pushes_of_pawns(Color::white, bit(from), occupied_squares(board)) |
                (pawn_attacks(Color::white, from) & enemy_men(board)));
    all.add_piece_moves(from, reached & ~last_rank_);
    for (const int to : Bits(reached & last_rank_)) {
      for (const Role role : promotion_roles) all.push_back(make_move(from, to, role));
    }
  }
  return all;
}

int Game::moves_to_take(const Board& board, int square) const {
  const Bitboard white = men_of(board, Color::white);
  const Bitboard others = prey(board) & ~bit(square);
  const bool has_pawn = (white & board.pawns) != 0;
  const int parity = (file_of(square) + rank_of(square)) % 2;
  int fewest = never;
  for (const Role role : all_roles) {
    const auto& rings = rings_[static_cast<int>(role)][square];
    Bitboard men = white & men_with_role(board, role);
    if (role == Role::bishop) men &= parity == 0 ? dark_squares : ~dark_squares;
    const bool may_appear = has_pawn && (role == Role::queen || role == Role::knight);
    if (men == 0 && !may_appear) continue;
    int moves = 1;
    while (moves < std::min(fewest, farthest) && (rings[moves - 1] & (men | others)) == 0) ++moves;
    fewest = moves;
  }
  return fewest;
}

// Sound because each prey is taken by one man, in moves that man makes after its previous prey, and
// no move is counted for two of them. Obstacles only lengthen a way.
int Game::fewest_moves(const Board& board) const {
  int total = 0;
  for (const int square : Bits(prey(board))) total += moves_to_take(board, square);
  if (total == 0) return is_goal(board) ? 0 : 1;
  return std::min(total, never);
}

}  // namespace mansuba::tour
