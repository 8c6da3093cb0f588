#include "report/json.hpp"

#include "base/encoding.hpp"

namespace mansuba::report {
namespace {

Json origin_json(const input::Origin& origin) {
  Json json = Json::object();
  // First, so that sort(1) can merge shards by it.
  if (origin.record != 0) json["record"] = origin.record;
  if (!origin.file.empty()) json["file"] = origin.file;
  if (!origin.id.empty()) json["id"] = origin.id;
  if (origin.line != 0) json["line"] = origin.line;
  return json;
}

}  // namespace

Json start_json(const input::Origin& origin, Status status, std::optional<Shortage> shortage) {
  constexpr std::array shortages{"time", "memory", "cancelled"};
  Json json = origin_json(origin);
  json["status"] = name_of(audit::verdict_for(status));
  if (shortage) json["stopped_by"] = shortages[static_cast<int>(*shortage)];
  if (!origin.warnings.empty()) json["warnings"] = origin.warnings;
  return json;
}

std::string dump(const Json& json) {
  // The library escapes only ASCII's controls. The others can stand nowhere but in a string.
  const auto escape = [](char32_t code) { return fmt::format("\\u{:04x}", std::uint32_t{code}); };
  return replace_controls(json.dump(-1, ' ', false, Json::error_handler_t::replace), escape) + '\n';
}

void dump_with(const Json& json, const std::vector<LargeField>& large, const Sink& sink) {
  char separator = '{';
  for (const auto& item : json.items())
    sink(concat(std::exchange(separator, ','), '"', item.key(), "\":", trim(dump(item.value()))));
  for (const LargeField& field : large) {
    sink(concat(",\"", field.name, "\":"));
    field.write_value();
  }
  sink("}\n");
}

std::string invalid_json(const input::Origin& origin, std::string_view error) {
  Json json = origin_json(origin);
  json["status"] = "invalid";
  json["error"] = error;
  return dump(json);
}

}  // namespace mansuba::report
