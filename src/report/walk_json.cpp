#include "report/json.hpp"
#include "report/report.hpp"

namespace mansuba::report {

std::string walk_json(const puzzle::Origin& origin, const puzzle::WalkTask& task,
                      const walk::Result& result) {
  Json json = start_json(origin, result.status, result.shortage);
  if (result.shortage) json["lower_bound"] = result.lower_bound;
  if (!result.walk) return dump(json);
  const walk::Walk& walk = *result.walk;
  json["toll"] = walk.toll;
  if (task.rules.lives) json["lives"] = *task.rules.lives - walk.toll;
  json["paid"] = Json::array();
  for (const char kind : walk.paid) json["paid"].push_back(std::string(1, kind));
  json["moves"] = walk.steps.size();

  // A JSON value for each of millions of cells would take a hundred times the walk's memory.
  std::string text = dump(json);
  text.resize(text.size() - std::string_view("}\n").size());
  text.reserve(text.size() + (walk.steps.size() + 2) * std::string_view("[10000,10000],").size());
  text += R"(,"path":[)";
  walk.for_each_cell([&text](walk::Cell cell) {
    fmt::format_to(std::back_inserter(text), "[{},{}],", cell.row + 1, cell.column + 1);
  });
  text.back() = ']';
  text += "}\n";
  return text;
}

}  // namespace mansuba::report
