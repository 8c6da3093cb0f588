#pragma once

#include "mate/solver.hpp"

namespace mansuba::mate {

/// A defence after which there is no mate within `moves`, if there is one. Unless `moves` is 0, the
/// solver's last question had the same attacker. Throws `OutOfBudget` and `std::bad_alloc`.
std::optional<Move> find_refutation(const Position& attacked, int moves, Solver& solver);

}  // namespace mansuba::mate
