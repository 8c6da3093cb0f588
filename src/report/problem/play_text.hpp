#pragma once

#include "audit/problem/audit.hpp"
#include "report/report.hpp"

namespace mansuba::report {

/// Set play, tries, and the keys with their variations or the lines, in whole lines of plain text.
void write_play(const audit::ProblemAudit& audit, const Sink& sink);

}  // namespace mansuba::report
