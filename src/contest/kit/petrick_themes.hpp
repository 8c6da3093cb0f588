#pragma once

#include "chess/board.hpp"

/// Tests for what decides a Petrick position, with White to move. A position that "needs" a feature
/// has a mate, and none without that feature. One that "fails" by a feature would have a mate but
/// for it.
namespace mansuba::contest::petrick_themes {

using Theme = bool(const chess::Board& board);

Theme can_mate, needs_a_pin, needs_a_discovery, needs_a_double_check, can_only_stalemate,
    fails_to_a_block, has_only_illegal_mates, any_board, needs_the_king, needs_a_knight,
    needs_a_capture, needs_a_long_move, needs_a_long_check, needs_a_long_guard,
    needs_the_king_as_guard, needs_a_pinned_guard, needs_an_x_ray, needs_protection,
    needs_a_self_block, fails_to_one_flight, fails_to_the_king_taking, fails_to_a_capture,
    fails_to_a_knight, fails_to_a_long_move, fails_with_a_double_check;

}  // namespace mansuba::contest::petrick_themes
