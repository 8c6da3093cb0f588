#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "mansuba/budget.hpp"
#include "report/report.hpp"

namespace mansuba::report {

using Json = nlohmann::ordered_json;

/// An object with the fields that every record starts with.
Json start_json(const input::Origin& origin, Status status, std::optional<Shortage> shortage);

/// One line, with its end.
std::string dump(const Json& json);

/// A field whose value is written to the sink as JSON text. For a huge value, a tree of `Json`
/// objects would take a hundred times the memory.
struct LargeField {
  std::string_view name;
  std::function<void()> write_value;
};

/// Writes one line with the fields of `json` and then the large ones.
void dump_with(const Json& json, const std::vector<LargeField>& large, const Sink& sink);

template <class Audit>
constexpr Output<Audit> json_output(void (*write)(const input::Origin&, const Audit&, const Style&,
                                                  const Sink&)) {
  return {.name = "json",
          .description = "Print one JSON object a line",
          .write = nullptr,
          .write_invalid = invalid_json,
          .write_in_pieces = write};
}

template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

}  // namespace mansuba::report
