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

}  // namespace mansuba::report
