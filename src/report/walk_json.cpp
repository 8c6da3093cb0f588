#include <utility>

#include "report/json.hpp"
#include "report/report.hpp"

namespace mansuba::report {

namespace {

/// All but the path.
Json walk_fields(const puzzle::Origin& origin, const puzzle::WalkAudit& audit) {
  const puzzle::WalkTask& task = audit.task;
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

Pieces walk_json_in_pieces(const puzzle::Origin& origin, const puzzle::WalkAudit& audit) {
  return [fields = walk_fields(origin, audit), walk = audit.result.walk](const auto& write) {
    if (!walk) return write(dump(fields));
    constexpr std::size_t piece_bytes = 1 << 16;
    write(dump_with(fields, "path", [&](std::string& text) {
      char separator = '[';
      walk->for_each_cell([&](walk::Cell cell) {
        if (text.size() > piece_bytes) write(std::exchange(text, ""));
        fmt::format_to(std::back_inserter(text), "{}[{},{}]", std::exchange(separator, ','),
                       cell.row + 1, cell.column + 1);
      });
      text += ']';
    }));
  };
}

std::string walk_json(const puzzle::Origin& origin, const puzzle::WalkAudit& audit,
                      const Style& /*style*/) {
  std::string text;
  walk_json_in_pieces(origin, audit)([&text](std::string_view piece) { text += piece; });
  return text;
}

extern constexpr Output<puzzle::WalkAudit> walk_json_output{
    "json", "Print one JSON object a line", walk_json,          invalid_json,
    "",     /*needs_tree=*/false,           walk_json_in_pieces};

}  // namespace mansuba::report
