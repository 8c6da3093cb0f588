#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

Kinds kind_behind(const Rules& /*rules*/, const Board& board, int from, Color side) {
  return bit(board.kind_at(from - chess::pawn_step(side)));
}

Bitboard before_a_friend(const Board& board, Color side) {
  return chess::forward(side, board.men_of(side)) & board.men_of(side);
}

Bitboard before_or_behind_a_friend(const Board& board, Color side) {
  return board.men_of(side) << 8 | board.men_of(side) >> 8;
}

}  // namespace

constexpr Condition annan_condition{
    "AnnanChess", "annanchess annan annanschach annanechecs", "",
    "A man that has one of his own side right behind him moves as that man does."};
const Rule annan{.name = annan_condition.name,
                 .upsets = own_routes | free_quiet_moves | free_flights,
                 .borrowers = before_a_friend,
                 .lending_squares = before_or_behind_a_friend,
                 .walks = kind_behind};

}  // namespace mansuba::fairy
