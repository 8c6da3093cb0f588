#pragma once

#include "search/weight.hpp"

/// What the traits in defence_order.hpp add to the cost of a defence. `bench/run tune` fits them.
namespace mansuba::mate::defence_weights {

using search::Weight;

// At a glance.
inline constexpr Weight glance_check{"glance_check", {-112}};
inline constexpr Weight glance_capture{"glance_capture", {-15}};
inline constexpr Weight glance_king{"glance_king", {-30}};

// Among checks.
inline constexpr Weight check_replies{"check_replies", {35}};
inline constexpr Weight check_capture{"check_capture", {-8}};

// With the move made.
inline constexpr Weight replies{"replies", {79}};
inline constexpr Weight attacker_room{"attacker_room", {26}};
inline constexpr Weight captured_value{"captured_value", {-26}};
inline constexpr Weight check{"check", {-123}};
inline constexpr Weight check_can_be_taken{"check_can_be_taken", {31}};
inline constexpr Weight check_to_come{"check_to_come", {-129}};
inline constexpr Weight check_to_come_in_check{"check_to_come_in_check", {73}};
inline constexpr Weight several_checkers{"several_checkers", {-21}};
inline constexpr Weight attacker_flights_if_checks{"attacker_flights_if_checks", {25}};
inline constexpr Weight hanging_value{"hanging_value", {6}};
inline constexpr Weight queening{"queening", {-66}};
inline constexpr Weight pawn_on_seventh{"pawn_on_seventh", {-17}};
inline constexpr Weight attacker_pinned{"attacker_pinned", {-16}};

}  // namespace mansuba::mate::defence_weights
