#pragma once

#include "problem/cooperative_play.hpp"
#include "retro/deductions.hpp"

namespace mansuba::problem {

/// Finds, counts and lists the games to the diagram. When the budget runs out, those found are
/// true.
Solution solve_proof_game(const chess::Board& diagram, const Stipulation& stipulation,
                          const Request& request, retro::Deductions deductions);
/// The task has the diagram.
Solution solve_proof_game(const fairy::Board& opening, const fairy::Task& task,
                          const Request& request);

}  // namespace mansuba::problem
