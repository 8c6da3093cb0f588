#include "report/json.hpp"
#include "report/report.hpp"
#include "tour/squares.hpp"

namespace mansuba::report {

std::string tour_json(const puzzle::Origin& origin, const puzzle::TourAudit& audit,
                      const Style& /*style*/) {
  const auto name = [](const auto& square_or_move) { return name_of(square_or_move); };
  const tour::Result& result = audit.result;
  Json json = start_json(origin, result.status, result.shortage);
  if (result.shortage) json["lower_bound"] = result.lower_bound;
  if (result.solution) {
    json["moves"] = result.solution->size();
    json["solution"] = array_of(*result.solution, name);
  }
  if (result.count) json["count"] = *result.count;
  if (result.count_overflows) json["count_overflow"] = true;
  if (result.status == Status::none) {
    json["reason"] = result.reason;
    json["unreachable"] = array_of(result.unreachable, name);
  }
  if (audit.claim) json["claim"] = name_of(*audit.claim);
  if (audit.attempt) {
    json["try"] = {{"valid", !audit.attempt->fault},
                   {"moves", audit.attempt->route.size()},
                   {"excess", audit.excess()},
                   {"message", attempt_sentence(audit)}};
  }
  if (audit.options.list == 0) return dump(json);
  return dump_with(json, "routes", [&](std::string& text) {
    text += '[' +
            join(result.routes, ",",
                 [&](const tour::Route& route) { return array_of(route, name).dump(); }) +
            ']';
  });
}

extern constexpr Output<puzzle::TourAudit> tour_json_output{"json", "Print one JSON object a line",
                                                            tour_json, invalid_json};

}  // namespace mansuba::report
