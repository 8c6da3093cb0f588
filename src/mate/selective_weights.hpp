#pragma once

#include "search/weight.hpp"

/// The numbers that steer the selective searches. `bench/run tune` fits them on the work to find a
/// mate. A factor is in sixteenths.
namespace mansuba::mate::selective_weights {

using search::Weight;

// The turns of the two searches, as factors on that of the exact search.
inline constexpr Weight widening_turn{"widening_turn", {64}};
inline constexpr Weight proof_number_turn{"proof_number_turn", {128}};

// Widening. In a cost or a strain, eight stands for about half the odds.
inline constexpr Weight attack_cost{"attack_cost", {25}};
inline constexpr Weight attack_cost_factor{"attack_cost_factor", {16}};
inline constexpr Weight has_won_before{"has_won_before", {-5}};
inline constexpr Weight leads_to_known{"leads_to_known", {-5}};
inline constexpr Weight first_threshold{"first_threshold", {8}};
/// Trying an attack costs more than going on with one.
inline constexpr Weight attack_margin{"attack_margin", {5}};
/// These three are factors on logarithms of the replies to an attack.
inline constexpr Weight holding_defences{"holding_defences", {76}};
inline constexpr Weight replies_to_threat{"replies_to_threat", {-17}};
inline constexpr Weight replies_to_other{"replies_to_other", {-42}};
inline constexpr Weight refuted_defences{"refuted_defences", {-77}};
/// With each defence the strain drops by this much, and the rest fades by a factor.
inline constexpr Weight strain_forgiven{"strain_forgiven", {13}};
inline constexpr Weight strain_kept{"strain_kept", {8}};
/// A round admits at least so many more lines, in 256ths of those that the last one visited.
inline constexpr Weight widening_step{"widening_step", {35}};
inline constexpr Weight restart_expansions{"restart_expansions", {200}};
inline constexpr Weight restart_factor{"restart_factor", {14}};

// Against a long mate, these are added to the cost of a defence.
inline constexpr Weight long_king_move{"long_king_move", {35}};
inline constexpr Weight long_check{"long_check", {13}};
inline constexpr Weight long_queening{"long_queening", {-57}};
inline constexpr Weight long_capture{"long_capture", {-9}};

// Proof numbers. These give logarithms of the work to prove a mate, and to rule it out.
inline constexpr Weight attack_work{"attack_work", {121, 110}};
inline constexpr Weight attack_doubt{"attack_doubt", {15, -5}};
inline constexpr Weight attack_replies{"attack_replies", {24, 4}};
inline constexpr Weight attack_threat{"attack_threat", {-23, 0}};
inline constexpr Weight attack_displaced{"attack_displaced", {-1, -1}};
inline constexpr Weight attack_displaced_defenders{"attack_displaced_defenders", {4, 2}};
inline constexpr Weight attack_given_away{"attack_given_away", {1, -2}};
inline constexpr Weight defence_work{"defence_work", {111, 105}};
inline constexpr Weight defence_attacks{"defence_attacks", {5, 34}};
inline constexpr Weight defence_flights{"defence_flights", {30, -6}};
inline constexpr Weight defence_capture{"defence_capture", {3, -4}};
inline constexpr Weight defence_queening{"defence_queening", {1, -1}};
inline constexpr Weight defence_king_move{"defence_king_move", {-4, 7}};
inline constexpr Weight defence_moves_left{"defence_moves_left", {4, 12}};
/// Attacks transpose so often that all but the hardest count only for so many 256ths of their work.
inline constexpr Weight other_attacks{"other_attacks", {23}};
/// The best move keeps the turn until it is worse than the next by this factor more.
inline constexpr Weight overstay{"overstay", {7}};

}  // namespace mansuba::mate::selective_weights
