#include "report/json.hpp"

#include "report/report.hpp"

namespace mansuba::report {
namespace {

Json origin_json(const puzzle::Origin& origin) {
  Json json = Json::object();
  // First, so that sort(1) can merge shards by it.
  if (origin.record != 0) json["record"] = origin.record;
  if (!origin.file.empty()) json["file"] = origin.file;
  if (!origin.id.empty()) json["id"] = origin.id;
  if (origin.line != 0) json["line"] = origin.line;
  return json;
}

}  // namespace

Json start_json(const puzzle::Origin& origin, Status status, std::optional<Shortage> shortage) {
  constexpr std::array shortages{"time", "memory", "cancelled"};
  Json json = origin_json(origin);
  json["status"] = name_of(puzzle::verdict_for(status));
  if (shortage) json["stopped_by"] = shortages[static_cast<int>(*shortage)];
  if (!origin.warnings.empty()) json["warnings"] = origin.warnings;
  return json;
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string dump_with(const Json& json, std::string_view field,
                      const std::function<void(std::string&)>& append) {
  std::string text = dump(json);
  text.resize(text.size() - std::string_view("}\n").size());
  text += concat(",\"", field, "\":");
  append(text);
  text += "}\n";
  return text;
}

std::string invalid_json(const puzzle::Origin& origin, std::string_view error) {
  Json json = origin_json(origin);
  json["status"] = "invalid";
  json["error"] = error;
  return dump(json);
}

}  // namespace mansuba::report
