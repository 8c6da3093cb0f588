#pragma once

#include "audit/problem/audit.hpp"
#include "report/exercise.hpp"
#include "report/pictures.hpp"

namespace mansuba::report {

/// The part's diagram with its keys, or its first line.
std::string picture(const input::Origin& origin, const audit::ProblemAudit& audit);
Exercise exercise(const input::Origin& origin, const audit::ProblemAudit& audit);

/// The stipulation, for a child.
std::string instruction_for(const problem::Part& part);

}  // namespace mansuba::report
