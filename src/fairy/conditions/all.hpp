#pragma once

#include "fairy/rule.hpp"

namespace mansuba::fairy {

extern const Rule circe, circe_rex_inclusive, mirror_circe, pwc, anticirce, anticirce_calvet,
    anticirce_cheylan, mars_circe, andernach, anti_andernach, masand, einstein, take_and_make,
    madrasi, madrasi_rex_inclusive, isardam, patrol, koeko, grid, annan, transmuted_kings;

/// In the order in which their effects happen. A Maximummer only chooses among the legal moves, and
/// needs no rule.
inline constexpr auto all_rules = std::to_array<const Rule*>({&mars_circe,
                                                              &grid,
                                                              &annan,
                                                              &transmuted_kings,
                                                              &take_and_make,
                                                              &madrasi,
                                                              &madrasi_rex_inclusive,
                                                              &patrol,
                                                              &einstein,
                                                              &anticirce,
                                                              &anticirce_calvet,
                                                              &anticirce_cheylan,
                                                              &andernach,
                                                              &anti_andernach,
                                                              &circe,
                                                              &circe_rex_inclusive,
                                                              &mirror_circe,
                                                              &pwc,
                                                              &masand,
                                                              &koeko,
                                                              &isardam});

/// The pairs whose play agrees with Popeye's. No two of a pair fill in the same hook, but for
/// `reshape` and `effect`.
inline constexpr auto tested_pairs = std::to_array<std::array<std::string_view, 2>>({
    {"Circe", "Madrasi"},
    {"Circe", "AndernachChess"},
    {"Circe", "KoeKo"},
    {"Circe", "GridChess"},
    {"PWC", "Madrasi"},
    {"AndernachChess", "Madrasi"},
});

}  // namespace mansuba::fairy
