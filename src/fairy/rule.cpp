#include "fairy/rules.hpp"

namespace mansuba::fairy {

using problem::Effect;

void Turn::put(int square, Token man, Effect::Kind how, int from) const {
  board.clear(square);
  board.place(square, man);
  const int file = chess::file_of(square);
  for (const Color owner : {Color::white, Color::black}) {
    const bool is_home = kind_of(man) == kind_for(Role::rook)
                             ? file % 7 == 0
                             : kind_of(man) == kind_for(Role::king) && file == 4;
    if (is_home && (man & side_bit(owner)) != 0 &&
        chess::rank_of(square) == chess::own_rank(owner, 0))
      board.rights |= bit(square);
  }
  if (journal != nullptr)
    journal->push_back({static_cast<Square>(square), rules.variant().piece_at(board, square), how,
                        static_cast<Square>(from)});
}

void Turn::recolor(int square, Effect::Kind how) const {
  const Token man = board.men[square];
  if (!board.is_royal(square) && sides_of(man) != both_sides) put(square, man ^ both_sides, how);
}

int home_of(const Variant& variant, Kind kind, int square, Color side) {
  const int first_rank = 8 * chess::own_rank(side, 0);
  const auto of_same_color = [&](int one, int other) {
    const bool fits =
        has_bit(chess::dark_squares, first_rank + one) == has_bit(chess::dark_squares, square);
    return first_rank + (fits ? one : other);
  };
  switch (variant.role_of(kind)) {
    case Role::knight: return of_same_color(1, 6);
    case Role::bishop: return of_same_color(2, 5);
    case Role::rook: return of_same_color(0, 7);
    case Role::queen: return first_rank + 3;
    case Role::king: return first_rank + 4;
    default:
      return 8 * chess::own_rank(side, variant.is_pawn(kind) ? 1 : 7) + chess::file_of(square);
  }
}

}  // namespace mansuba::fairy
