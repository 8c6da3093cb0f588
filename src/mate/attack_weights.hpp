#pragma once

#include "mate/network.hpp"

/// What the traits in attack_traits.hpp add to each unit, and the units to the cost of an attack.
/// `bench/run tune` fits them.
namespace mansuba::mate::attack_weights {

// clang-format off
inline constexpr Trait any_move{"any_move", {19, -38, 117, -14, 80, 73, -121, 39, -44, -156, -51, 9, 4, -51, -22, 149}};
inline constexpr Trait moves_left{"moves_left", {5, 0, -70, -11, -8, -23, 35, -24, 3, 18, 1, 2, 14, 7, 2, -56}};
inline constexpr Trait room_at_first{"room_at_first", {3, 5, -2, -2, -6, 3, -5, -1, 0, 3, -5, -5, 1, 6, -14, -2}};
inline constexpr Trait counter_checks_at_first{"counter_checks_at_first", {2, 12, 2, -1, 4, 3, -2, -2, -11, 2, 8, -9, 11, -4, -5, 2}};
inline constexpr Trait material{"material", {4, -18, 16, 1, -8, -19, -6, 5, 23, 5, -24, -16, 19, 20, -2, -1}};
inline constexpr Trait material_lost{"material_lost", {-10, 6, -3, -2, -4, -6, 0, 2, -8, -1, 8, 1, -21, 3, 6, 2}};
inline constexpr Trait material_gained{"material_gained", {2, 9, -9, -6, -1, -5, -1, 7, -18, 9, 1, -6, -7, -1, -7, -3}};
inline constexpr Trait defending_pieces{"defending_pieces", {-15, 13, -3, 0, -3, 3, 2, 1, -5, 3, 6, 6, -7, -1, 5, 1}};
inline constexpr Trait defending_pieces_lost{"defending_pieces_lost", {11, -10, -2, 4, 6, -4, 5, 0, 0, 4, -3, 0, -7, -5, 1, -2}};
inline constexpr Trait king_strayed{"king_strayed", {-1, 7, -1, -5, 1, 2, 1, -2, -9, 5, 3, -1, -19, -15, 7, -1}};
inline constexpr Trait in_check{"in_check", {-30, -14, -12, -7, 13, 6, -13, -84, -2, -78, -13, -5, -21, 29, -16, -10}};
inline constexpr Trait choice{"choice", {-2, 7, -2, 7, 6, 6, 1, 4, 13, 14, 3, 2, 0, -13, 10, -5}};
inline constexpr Trait room_before{"room_before", {-3, 2, -4, 0, -2, -5, -5, -2, -4, -10, -2, -3, 10, -4, -4, -2}};
inline constexpr Trait counter_checks_before{"counter_checks_before", {-3, 9, -12, -5, 1, 4, -2, 6, -30, 0, -4, -2, 11, 0, 4, 3}};
inline constexpr Trait flights_before{"flights_before", {-13, -13, 4, -6, 0, 7, -2, -3, 10, 6, -1, -5, -3, 5, -3, 0}};
inline constexpr Trait king_on_edge{"king_on_edge", {2, -10, 3, -3, -14, 4, 9, -2, 3, -2, -16, -11, -3, 14, -12, -3}};
inline constexpr Trait check{"check", {7, 29, -19, -13, -50, 6, 7, -54, -19, -39, 11, 37, -5, 7, -48, -8}};
inline constexpr Trait replies{"replies", {3, -4, 3, 3, 6, 3, 9, 1, 0, 12, 14, 4, -1, -7, 18, 6}};
inline constexpr Trait one_reply{"one_reply", {-12, -16, 11, -14, -10, 8, -13, -4, 15, 5, -42, -14, -10, -13, -31, -7}};
inline constexpr Trait threat{"threat", {-8, 10, -5, -51, 26, -37, -8, -106, 6, -16, -17, -15, -9, 3, -38, -16}};
inline constexpr Trait capture{"capture", {-4, 1, -1, -6, -12, -18, 1, -26, -3, -16, -3, 7, -10, -7, 0, 3}};
inline constexpr Trait king{"king", {-11, -16, 5, 26, 22, -40, -9, -1, 9, -30, 13, -2, -10, -6, -16, -10}};
inline constexpr Trait pawn{"pawn", {9, 11, -1, 29, -60, -64, -1, -22, 19, -12, -7, -13, -34, 9, 5, -5}};
inline constexpr Trait knight{"knight", {-16, 14, -3, 36, 17, -20, -9, -8, 11, 1, -1, 7, -10, 2, -14, 1}};
inline constexpr Trait rook{"rook", {-7, -12, -6, -2, 0, -1, 20, 5, 7, -16, -4, -21, 3, 6, 8, -5}};
inline constexpr Trait queen{"queen", {2, -14, -2, 14, 14, 13, 18, -3, -1, -10, 5, 9, 21, -10, 1, 7}};
inline constexpr Trait pawn_rank{"pawn_rank", {-5, -5, 0, -8, 5, -26, 1, -10, 14, -4, -7, 6, 0, -10, 2, -9}};
inline constexpr Trait approach{"approach", {-1, 2, 0, -5, -6, 3, 1, -1, 3, 3, -4, -3, -1, -1, -2, 1}};
inline constexpr Trait distance{"distance", {-3, 6, 2, 0, 1, 7, -2, 5, 0, 5, -1, -4, 4, 0, -1, -6}};
inline constexpr Trait distance_of_kings{"distance_of_kings", {1, 0, 3, -4, -2, 0, 0, 4, 4, 0, 1, 3, -2, 1, 0, 0}};
inline constexpr Trait has_queen{"has_queen", {-8, -6, 1, 1, 23, 4, 4, -7, 6, 14, -4, -27, -1, -21, -5, -18}};
inline constexpr Trait has_moved{"has_moved", {-11, 22, -11, -15, 20, 44, 7, 0, -7, 2, -1, -1, -9, 16, -8, -2}};
inline constexpr Trait displaced_pieces{"displaced_pieces", {1, 8, -3, -2, -6, -11, 11, 1, -15, 0, 5, 2, -28, 5, -1, 0}};
inline constexpr Trait displaced_pawns{"displaced_pawns", {-4, 1, -1, 0, -2, -11, -2, 6, -30, 10, -11, 6, -24, 4, -5, 0}};
inline constexpr Trait displaced_defending_pieces{"displaced_defending_pieces", {13, 9, 3, 0, -5, 0, -1, -4, -2, 5, 6, -2, -27, 7, 0, -2}};
inline constexpr Trait displaced_defending_pawns{"displaced_defending_pawns", {6, 12, -5, 8, 6, 0, 3, -6, -18, -4, 1, 0, -13, 5, 4, 3}};
inline constexpr Trait flights{"flights", {-4, 3, 3, 0, -5, 2, 0, 5, 6, -5, -1, -4, -1, -4, -2, -2}};
inline constexpr Trait has_flight{"has_flight", {3, 24, 4, 4, -6, 9, 9, -8, -2, 6, 47, 0, 0, -21, -2, -20}};
inline constexpr Trait area{"area", {5, -8, -4, 17, -2, -3, -4, 2, -10, 0, 16, -10, 2, 16, -2, 27}};
inline constexpr Trait mover_checks{"mover_checks", {2, 9, -3, -34, 8, -1, -6, 1, -5, -5, -3, 8, -7, 12, -7, 2}};
inline constexpr Trait mover_guards{"mover_guards", {3, -4, -3, -8, -7, -2, -4, -6, 10, -6, -7, 6, -8, 3, 5, -2}};
inline constexpr Trait mover_guarded{"mover_guarded", {7, 1, 3, 1, -9, -3, 1, 11, 0, 1, 5, 4, -2, 0, -1, 1}};
inline constexpr Trait discovered{"discovered", {22, 15, -2, 8, 12, -19, -33, 53, 24, 7, 6, -69, -29, -78, 38, 10}};
inline constexpr Trait battery{"battery", {-17, 6, 11, -14, -25, -71, -12, -1, -2, 19, -20, 10, -15, 18, -63, 2}};
inline constexpr Trait offered{"offered", {14, -4, 2, -8, -2, 6, 9, -11, -11, -6, 7, 24, -3, -13, -5, 6}};
inline constexpr Trait hangs{"hangs", {35, 1, 2, -1, 8, 11, -8, -29, 21, 10, 15, 15, 16, 30, -2, -7}};
inline constexpr Trait was_attacked{"was_attacked", {-18, 4, 5, 14, 0, 2, -3, -14, -2, -3, -7, 1, 7, -12, 4, 0}};
inline constexpr Trait safe_counter_check{"safe_counter_check", {25, -9, 0, 10, 25, 3, -9, -12, 11, 8, -5, -7, -7, -14, 22, -10}};
inline constexpr Trait counter_checks{"counter_checks", {-12, -7, 16, 2, 6, -4, -6, -10, -9, 5, 3, 16, 5, 7, 10, 6}};
inline constexpr Trait counter_promotion{"counter_promotion", {-19, 14, -4, 7, 0, -18, 20, 14, -3, -19, 8, 5, 4, 4, 12, 5}};
inline constexpr Trait pawn_moves{"pawn_moves", {-3, 2, 2, 9, -4, 4, -4, 8, 5, 1, 0, 4, 2, -8, 0, -1}};
inline constexpr Trait room{"room", {-1, -7, 2, 6, -4, -1, -3, 4, -6, -2, 7, 5, 1, 3, 4, 1}};
inline constexpr Trait checks_to_come{"checks_to_come", {0, 3, -2, 2, -12, 1, 9, -4, 7, -3, -1, -7, 0, -7, -10, -1}};
inline constexpr Trait safe_checks_to_come{"safe_checks_to_come", {3, -1, -3, -2, 13, -6, 6, -5, 8, 7, -3, 1, -10, -6, -3, 3}};
inline constexpr Trait output{"output", {55, -54, 112, 53, 67, 64, 79, 67, -54, 67, 92, 92, -65, 60, 92, 108}};
// clang-format on

}  // namespace mansuba::mate::attack_weights
