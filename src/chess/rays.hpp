#pragma once

#include <array>

#include "chess/bitboard.hpp"

/// Slow and plain geometry, from which the tables are made at compile time.
namespace mansuba::chess {

struct Step {
  int files;
  int ranks;
};

inline constexpr std::array<Step, 4> rook_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
inline constexpr std::array<Step, 4> bishop_steps{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Step, 8> king_steps{
    {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Step, 8> knight_steps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// The squares from `square` in one direction, up to and including the first occupied one.
constexpr Bitboard ray(int square, Step step, Bitboard occupied) {
  Bitboard squares = 0;
  int file = file_of(square) + step.files;
  int rank = rank_of(square) + step.ranks;
  for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += step.files, rank += step.ranks) {
    squares |= bit(8 * rank + file);
    if ((squares & occupied) != 0) break;
  }
  return squares;
}

constexpr Bitboard both_rays(int square, Step step, Bitboard occupied) {
  return ray(square, step, occupied) | ray(square, {-step.files, -step.ranks}, occupied);
}

template <class Steps>
constexpr Bitboard rays(int square, const Steps& steps, Bitboard occupied) {
  Bitboard squares = 0;
  for (const Step step : steps) squares |= ray(square, step, occupied);
  return squares;
}

}  // namespace mansuba::chess
