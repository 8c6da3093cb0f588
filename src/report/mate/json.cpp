#include "report/json.hpp"

#include "mansuba/notation.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

/// Written by hand, since a tree can have millions of nodes. A UCI move needs no escaping.
void write_tree(const chess::Board& board, const mate::Tree& tree,
                const std::optional<mate::Choices>& choices, const Sink& sink) {
  const auto write_moves = [&sink](std::string_view field, const std::vector<Move>& moves) {
    sink(concat(",\"", field, "\":[",
                join(moves, ",", [](Move move) { return concat('"', to_uci(move), '"'); }), ']'));
  };
  const chess::Board attacked = chess::play(board, tree.move);
  sink(concat(R"({"move":")", to_uci(tree.move), '"'));
  if (!tree.threat.empty()) sink(concat(R"(,"threat":")", to_uci(tree.threat.front().move), '"'));
  if (choices) {
    std::vector<Move> duals = choices->in(board);
    std::erase(duals, tree.move);
    if (!duals.empty()) write_moves("duals", duals);
    if (!tree.threat.empty()) write_moves("threats", choices->in(chess::pass(attacked)));
  }
  sink(R"(,"defences":[)");
  for (const mate::Variation& variation : tree.variations) {
    sink(concat(&variation == tree.variations.data() ? "" : ",", R"({"move":")",
                to_uci(variation.defence), R"(","answer":)"));
    write_tree(chess::play(attacked, variation.defence), variation.answer, choices, sink);
    sink("}");
  }
  sink("]}");
}

}  // namespace

void mate_json(const input::Origin& origin, const audit::MateAudit& audit, const Style& /*style*/,
               const Sink& sink) {
  const mate::Result& result = audit.result;
  Json json = start_json(origin, result.status, result.shortage);
  json["fen"] = to_fen(audit.task.position);
  if (result.status == Status::solved) {
    json["moves"] = result.moves;
    json["shortest"] = result.shortest;
    json["keys"] = array_of(result.keys, to_uci);
    json["solution"] = array_of(result.solution, to_uci);
  } else if (result.moves > 0) {
    json["upper_bound"] = result.moves;
    json["keys_so_far"] = array_of(result.keys, to_uci);
  }
  if (result.status != Status::solved) json["no_mate_within"] = result.no_mate_within;
  if (result.shortage) json["lower_bound"] = result.no_mate_within + 1;
  if (audit.claim) json["claim"] = name_of(*audit.claim);
  if (audit.options.tries && !result.shortage) {
    json["tries"] = array_of(result.tries, [](const mate::Try& attempt) {
      return Json{{"move", to_uci(attempt.move)}, {"refutation", to_uci(attempt.refutation)}};
    });
  }
  if (!result.tree) return sink(dump(json));
  dump_with(json,
            {{"tree",
              [&] {
                write_tree(chess::board_of(audit.task.position), *result.tree, audit.choices, sink);
              }}},
            sink);
}

extern constexpr Output<audit::MateAudit> mate_json_output = json_output(mate_json);

}  // namespace mansuba::report
