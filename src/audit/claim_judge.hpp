#pragma once

#include "audit/mate_audit.hpp"
#include "mate/solver.hpp"

namespace mansuba::audit {

/// Holds what a task states against what was proved, and fills in the claim and the objection.
/// Stated moves may need searches of their own, by the solver that found the mate. Throws
/// `OutOfBudget`.
void judge_claim(MateAudit& audit, mate::Solver& solver);

}  // namespace mansuba::audit
