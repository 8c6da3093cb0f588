#pragma once

#include <string>

#include "diagram/board.hpp"
#include "report/report.hpp"

namespace mansuba::report {

/// An SVG diagram of the solution, or of the puzzle where there is none.
std::string picture(const input::Origin& origin, const audit::MateAudit& audit);
std::string picture(const input::Origin& origin, const audit::WalkAudit& audit);
std::string picture(const input::Origin& origin, const audit::TourAudit& audit);
inline std::string picture(const input::Origin& origin, const audit::Finding& finding) {
  return picture(origin, finding.mate);
}

/// The arrow for ply `index`, from 0, of a mate's line.
diagram::Arrow mate_arrow(Move move, std::size_t index);

}  // namespace mansuba::report
