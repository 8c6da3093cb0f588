#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/processor.hpp"
#include "chess/tables.hpp"

/// The operations that differ between processors. Hot code takes one of these types as its `Cpu`
/// parameter, and `with_best_cpu` chooses at run time.
namespace mansuba::chess {

struct Portable {
  static constexpr int count(Bitboard squares) {
#if MANSUBA_X86_64
    // Baseline x86-64 has no instruction for this, and the compiler's fallback is a call.
    squares -= (squares >> 1) & 0x5555555555555555;
    squares = (squares & 0x3333333333333333) + ((squares >> 2) & 0x3333333333333333);
    return static_cast<int>((((squares + (squares >> 4)) & 0x0F0F0F0F0F0F0F0F) * a_file) >> 56);
#else
    return std::popcount(squares);
#endif
  }

  static Bitboard bishop_attacks(int square, Bitboard occupied) {
    return along(tables.diagonal[square], square, occupied) |
           along(tables.antidiagonal[square], square, occupied);
  }

  static Bitboard rook_attacks(int square, Bitboard occupied) {
    const int file = file_of(square);
    return along(rank_squares(rank_of(square)), square, occupied) |
           tables.along_file[rank_of(square)][index_by_rank((occupied >> file) & a_file)] << file;
  }

  /// Calls `work`, compiled as one function for this processor.
  template <class Work>
  [[gnu::flatten, gnu::noinline]] static auto run(Work work) {
    return work();
  }

 private:
  static Bitboard along(Bitboard line, int square, Bitboard occupied) {
    return tables.along_rank[file_of(square)][index_by_file(occupied & line)] & line;
  }
};

#if MANSUBA_X86_64

struct PextTables {
  SquareTable bishop_mask;
  SquareTable rook_mask;
  std::array<std::uint32_t, 64> bishop_start;
  std::array<std::uint32_t, 64> rook_start;
  std::array<Bitboard, 5248 + 102400> attacks;
};

extern const PextTables pext_tables;

/// Uses assembly, not compiler flags, so that no BMI2 instruction can leak into code that is shared
/// with the portable path. PEXT's large tables are quicker than the small portable ones.
struct Bmi2 {
  static int count(Bitboard squares) {
    asm("popcnt %0, %0" : "+r"(squares) : : "cc");
    return static_cast<int>(squares);
  }

  static Bitboard bishop_attacks(int square, Bitboard occupied) {
    const auto& all = pext_tables;
    return all.attacks[all.bishop_start[square] + extract(occupied, all.bishop_mask[square])];
  }

  static Bitboard rook_attacks(int square, Bitboard occupied) {
    const auto& all = pext_tables;
    return all.attacks[all.rook_start[square] + extract(occupied, all.rook_mask[square])];
  }

  template <class Work>
  [[gnu::flatten, gnu::noinline, gnu::target("bmi,bmi2,popcnt")]] static auto run(Work work) {
    return work();
  }

 private:
  static Bitboard extract(Bitboard squares, Bitboard mask) {
    asm("pext %1, %0, %0" : "+r"(squares) : "r"(mask));
    return squares;
  }
};

#endif

/// Calls `work` with a value of the fastest `Cpu` type that this processor runs.
template <class Work>
auto with_best_cpu([[maybe_unused]] bool portable, Work work) {
#if MANSUBA_X86_64
  if (!portable && has_fast_bmi2()) return work(Bmi2{});
#endif
  return work(Portable{});
}

}  // namespace mansuba::chess
