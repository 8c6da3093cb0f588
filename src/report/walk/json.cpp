#include "report/json.hpp"

#include <utility>

#include "report/report.hpp"

namespace mansuba::report {

namespace {

/// All but the path.
Json walk_fields(const input::Origin& origin, const audit::WalkAudit& audit) {
  const input::WalkTask& task = audit.task;
  const walk::Result& result = audit.result;
  Json json = start_json(origin, result.status, result.shortage);
  if (result.shortage) json["lower_bound"] = result.lower_bound;
  if (audit.is_walled_in || audit.enough_lives)
    json["reason"] = audit.is_walled_in ? "walls" : "lives";
  if (audit.enough_lives)
    json[audit.are_fewest_lives ? "lives_needed" : "lives_enough"] = *audit.enough_lives;
  if (!result.walk) return json;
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
  return json;
}

}  // namespace

void walk_json(const input::Origin& origin, const audit::WalkAudit& audit, const Style& /*style*/,
               const Sink& sink) {
  if (!audit.result.walk) return sink(dump(walk_fields(origin, audit)));
  dump_with(walk_fields(origin, audit),
            {{"path",
              [&] {
                char separator = '[';
                audit.result.walk->for_each_cell([&](walk::Cell cell) {
                  sink(fmt::format("{}[{},{}]", std::exchange(separator, ','), cell.row + 1,
                                   cell.column + 1));
                });
                sink("]");
              }}},
            sink);
}

extern constexpr Output<audit::WalkAudit> walk_json_output = json_output(walk_json);

}  // namespace mansuba::report
