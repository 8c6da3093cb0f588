#pragma once

#include <string>

#include "diagram/board.hpp"
#include "report/report.hpp"

namespace mansuba::report {

/// A solved puzzle for a worksheet. The diagram and the task give nothing away. The texts are not
/// escaped.
struct Exercise {
  /// It goes with the answer.
  std::string title;
  std::string diagram;
  std::string task;
  std::string answer;
};

Exercise exercise(const input::Origin& origin, const audit::MateAudit& audit);
Exercise exercise(const input::Origin& origin, const audit::WalkAudit& audit);
Exercise exercise(const input::Origin& origin, const audit::TourAudit& audit);
Exercise exercise(const input::Origin& origin, const audit::Finding& finding);

/// The position as the side to move sees it.
std::string draw_for_mover(const Position& position, std::string_view task);

}  // namespace mansuba::report
