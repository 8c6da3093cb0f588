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
  for (const int square : Bits(prey(start_) | king_to_attack(start_))) {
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

template <class Wanted>
MoveList Game::moves_to(const Board& board, Wanted wanted) const {
  MoveList all;
  // On a board smaller than 8 x 8, a move that ends on the board has not left it on the way, so
  // only destinations need testing.
  const Bitboard open = squares_ & ~own_men(board);
  for (const int from : Bits(own_men(board) & ~board.pawns))
    all.add_piece_moves(
        from, attacks_from<Portable>(board, from, occupied_squares(board)) & open & wanted(from));
  for (const int from : Bits(own_men(board) & board.pawns)) {
    const Bitboard reached = open & wanted(from) &
                             (pushes_of_pawns(Color::white, bit(from), occupied_squares(board)) |
                              (pawn_attacks(Color::white, from) & enemy_men(board)));
    all.add_piece_moves(from, reached & ~last_rank_);
    for (const int to : Bits(reached & last_rank_)) {
      for (const Role role : promotion_roles) all.push_back(make_move(from, to, role));
    }
  }
  return all;
}

MoveList Game::moves(const Board& board) const {
  return moves_to(board, [](int /*from*/) { return all_squares; });
}

// Sound because a king that is not attacked now can be attacked after one move only by the man that
// moves, by what that man promotes to, or along a line that it leaves.
bool Game::may_finish_at_once(Board board) const {
  if (king_to_attack(board) == 0 || prey(board) != 0) return true;
  board.turn = Color::white;
  board.en_passant = 0;
  const int king = lowest_bit(king_to_attack(board));
  const Bitboard discoverers = lone_blockers(board, king, own_men(board));
  const MoveList checks = moves_to(board, [&](int from) {
    if (has_bit(discoverers, from)) return all_squares;
    if (has_bit(board.pawns, from)) return pawn_attacks(Color::black, king) | last_rank_;
    if (has_bit(board.kings, from)) return king_attacks(king);
    return piece_attacks<Portable>(board, from, king, occupied_squares(board));
  });
  return std::any_of(checks.begin(), checks.end(), [&](mansuba::Move check) {
    const Board next = play(board, check);
    return is_goal(next) && !refutation(next);
  });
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

// Sound because the moves of a route can be shared out among its captures: each capture gets those
// that its captor made since its previous one. No move is counted twice, and obstacles only add
// moves.
int Game::fewest_moves(const Board& board) const {
  int total = 0;
  for (const int square : Bits(prey(board))) total += moves_to_take(board, square);
  if (total > 0) return std::min(total, never);
  if (is_goal(board)) return 0;
  const Bitboard king = king_to_attack(board);
  if (king == 0) return 1;
  // Whichever man gives the check, discovered or not, could take the king with one more move.
  const int to_take = moves_to_take(board, lowest_bit(king));
  return to_take == never ? never : std::max(to_take - 1, 1);
}

}  // namespace mansuba::tour
