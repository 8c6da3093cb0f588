#pragma once

#include "audit/problem/audit.hpp"
#include "report/report.hpp"

namespace mansuba::report {

/// Whether a defence that does not parry the threats gets its answers too.
enum class Defences : bool { parries, all };

/// Set play, tries, and the keys with their variations or the lines, in whole lines of plain text.
void write_play(const audit::ProblemAudit& audit, const Sink& sink,
                Defences shown = Defences::parries);

}  // namespace mansuba::report
