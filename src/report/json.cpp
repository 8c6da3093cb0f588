#include "report/json.hpp"

#include "report/report.hpp"

namespace mansuba::report {
namespace {

Json origin_json(const puzzle::Origin& origin) {
  Json json = Json::object();
  if (!origin.id.empty()) json["id"] = origin.id;
  if (origin.line != 0) json["line"] = origin.line;
  return json;
}

}  // namespace

Json start_json(const puzzle::Origin& origin, Status status, std::optional<Shortage> shortage) {
  constexpr std::array statuses{"solved", "none", "undecided"};
  constexpr std::array shortages{"time", "memory", "cancelled"};
  Json json = origin_json(origin);
  json["status"] = statuses[static_cast<int>(status)];
  if (shortage) json["stopped_by"] = shortages[static_cast<int>(*shortage)];
  if (!origin.warnings.empty()) json["warnings"] = origin.warnings;
  return json;
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string invalid_json(const puzzle::Origin& origin, std::string_view error) {
  Json json = origin_json(origin);
  json["status"] = "invalid";
  json["error"] = error;
  return dump(json);
}

}  // namespace mansuba::report
