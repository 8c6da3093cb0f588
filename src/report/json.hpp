#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "mansuba/budget.hpp"
#include "puzzle/record.hpp"

namespace mansuba::report {

using Json = nlohmann::ordered_json;

/// An object with the fields that every record starts with.
Json start_json(const puzzle::Origin& origin, Status status, std::optional<Shortage> shortage);

/// One line, with its end.
std::string dump(const Json& json);

/// The same with one more field, whose value `append` writes as JSON text. For a huge value, a tree
/// of `Json` objects would take a hundred times the memory.
std::string dump_with(const Json& json, std::string_view field,
                      const std::function<void(std::string&)>& append);

template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

}  // namespace mansuba::report
