#include "report/json.hpp"
#include "report/report.hpp"

namespace mansuba::report {

std::string walk_json(const puzzle::Origin& origin, const puzzle::WalkAudit& audit,
                      const Style& /*style*/) {
  const auto& [task, options, result] = audit;
  Json json = start_json(origin, result.status, result.shortage);
  if (result.shortage) json["lower_bound"] = result.lower_bound;
  if (!result.walk) return dump(json);
  const walk::Walk& walk = *result.walk;
  json["toll"] = walk.toll;
  if (task.rules.lives) json["lives"] = *task.rules.lives - walk.toll;
  json["paid"] = array_of(walk.paid, [](char kind) { return std::string(1, kind); });
  json["moves"] = walk.steps.size();
  if (!result.tradeoffs.empty()) {
    json["tradeoffs"] = array_of(result.tradeoffs, [](const walk::Tradeoff& pair) {
      return Json::array({pair.toll, pair.moves});
    });
  }
  return dump_with(json, "path", [&walk](std::string& text) {
    text.reserve(text.size() + (walk.steps.size() + 2) * std::string_view("[10000,10000],").size());
    text += '[';
    walk.for_each_cell([&text](walk::Cell cell) {
      fmt::format_to(std::back_inserter(text), "[{},{}],", cell.row + 1, cell.column + 1);
    });
    text.back() = ']';
  });
}

}  // namespace mansuba::report
