#include "chess/cpu.hpp"
#include "chess/rays.hpp"

#if MANSUBA_X86_64

namespace mansuba::chess {
namespace {

/// Appends a slider's attacks for every occupancy, and returns the squares that matter to them.
constexpr Bitboard append_attacks(Bitboard*& out, int square, const std::array<Step, 4>& steps) {
  const Bitboard edges = (back_ranks & ~rank_squares(rank_of(square))) |
                         ((a_file | h_file) & ~file_squares(file_of(square)));
  const Bitboard mask = rays(square, steps, 0) & ~edges;
  const Bitboard first_line = both_rays(square, steps[0], 0) & mask;
  const Bitboard second_line = mask ^ first_line;
  // Rays are slow at compile time. The two lines are independent, so each is traced once for each
  // of its own occupancies, and the rest are combined from those entries.
  const auto index = [mask](Bitboard occupied) {
    int packed = 0;
    for (const int blocker : Bits(occupied))
      packed |= 1 << std::popcount(mask & (bit(blocker) - 1));
    return packed;
  };
  const int first_bits = index(first_line);
  const int second_bits = index(second_line);
  Bitboard occupied = 0;
  for (int i = 0; i <= (first_bits | second_bits); ++i) {
    const bool on_one_line = (i & first_bits) == 0 || (i & second_bits) == 0;
    out[i] =
        on_one_line ? rays(square, steps, occupied) : out[i & first_bits] & out[i & second_bits];
    occupied = (occupied - mask) & mask;  // the next subset, in the order that PEXT numbers them
  }
  out += (first_bits | second_bits) + 1;
  return mask;
}

constexpr PextTables make_pext_tables() {
  PextTables made{};
  Bitboard* out = made.attacks.data();
  for (int square = 0; square < 64; ++square) {
    made.bishop_start[square] = static_cast<std::uint32_t>(out - made.attacks.data());
    made.bishop_mask[square] = append_attacks(out, square, bishop_steps);
    made.rook_start[square] = static_cast<std::uint32_t>(out - made.attacks.data());
    made.rook_mask[square] = append_attacks(out, square, rook_steps);
  }
  return made;
}

}  // namespace

constexpr PextTables pext_tables = make_pext_tables();

}  // namespace mansuba::chess

#endif
