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

/// Writes the same with one more field, whose value `write_value` gives to `sink` as JSON text. For
/// a huge value, a tree of `Json` objects would take a hundred times the memory.
void dump_with(const Json& json, std::string_view field, const Sink& sink,
               const std::function<void()>& write_value);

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
