#include "chess/tables.hpp"

#include "chess/rays.hpp"

namespace mansuba::chess {
namespace {

constexpr void fill_lines(Tables& made, int square) {
  for (const Step step : king_steps) {
    const Bitboard line = both_rays(square, step, 0) | bit(square);
    for (const int other : Bits(ray(square, step, 0))) {
      made.between[square][other] = ray(square, step, bit(other)) ^ bit(other);
      made.line[square][other] = line;
    }
  }
}

constexpr void fill_slides(Tables& made, int place) {
  for (Bitboard inner = 0; inner < 64; ++inner) {
    const Bitboard on_rank = inner << 1;
    Bitboard on_file = 0;
    for (const int rank : Bits(on_rank)) on_file |= bit(8 * rank);
    made.along_rank[place][index_by_file(on_rank)] = both_rays(place, {1, 0}, on_rank) * a_file;
    made.along_file[place][index_by_rank(on_file)] = both_rays(8 * place, {0, 1}, on_file);
  }
}

constexpr Tables make_tables() {
  Tables made{};
  for (int square = 0; square < 64; ++square) {
    made.pawn[0][square] = attacks_of_pawns(Color::white, bit(square));
    made.pawn[1][square] = attacks_of_pawns(Color::black, bit(square));
    made.knight[square] = rays(square, knight_steps, all_squares);
    made.king[square] = rays(square, king_steps, all_squares);
    made.bishop[square] = rays(square, bishop_steps, 0);
    made.rook[square] = rays(square, rook_steps, 0);
    made.diagonal[square] = both_rays(square, {1, 1}, 0);
    made.antidiagonal[square] = both_rays(square, {1, -1}, 0);
    fill_lines(made, square);
  }
  for (int place = 0; place < 8; ++place) fill_slides(made, place);
  return made;
}

}  // namespace

constexpr Tables tables = make_tables();

}  // namespace mansuba::chess
