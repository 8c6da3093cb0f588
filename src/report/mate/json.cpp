#include "report/json.hpp"

#include "mansuba/notation.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

void write_variations(const chess::Board& board, const std::vector<mate::Variation>& variations,
                      const std::optional<mate::Choices>& choices, const Sink& sink);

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
  sink(R"(,"defences":)");
  write_variations(attacked, tree.variations, choices, sink);
  sink("}");
}

void write_variations(const chess::Board& board, const std::vector<mate::Variation>& variations,
                      const std::optional<mate::Choices>& choices, const Sink& sink) {
  sink("[");
  for (const mate::Variation& variation : variations) {
    sink(concat(&variation == variations.data() ? "" : ",", R"({"move":")",
                to_uci(variation.defence), R"(","answer":)"));
    write_tree(chess::play(board, variation.defence), variation.answer, choices, sink);
    sink("}");
  }
  sink("]");
}

void add_defeat(const mate::Defeat& defeat, Json& json) {
  if (defeat.status == Status::solved) {
    json["mated_in"] = defeat.moves;
    json["shortest"] = defeat.shortest;
    json["defences"] = array_of(defeat.defences, to_uci);
    json["solution"] = array_of(defeat.solution, to_uci);
    return;
  }
  json["not_mated_within"] = defeat.not_mated_within;
  if (defeat.moves > 0) json["mated_within"] = defeat.moves;
  if (defeat.never) json["never_mated"] = true;
}

Json attempt_json(const audit::MateAudit& audit) {
  const audit::MateAttempt& attempt = *audit.attempt;
  Json json{{"valid", !attempt.fault},
            {"moves", attempt.moves},
            {"excess", attempt.excess},
            {"complete", attempt.ends_in_mate},
            {"message", attempt_sentence(audit)}};
  if (attempt.refutation) json["refutation"] = to_uci(*attempt.refutation);
  return json;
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
  if (result.never) json["never"] = true;
  if (audit.longer_mate) json["longer_mate"] = *audit.longer_mate;
  if (audit.defeat) add_defeat(*audit.defeat, json);
  if (audit.claim) json["claim"] = name_of(*audit.claim);
  if (const auto difficulty = audit.difficulty()) json["difficulty"] = *difficulty;
  const input::Source& source = audit.task.source;
  if (source.rating) json["rating"] = *source.rating;
  if (!source.themes.empty()) json["themes"] = split_words(source.themes);
  if (audit.attempt) json["try"] = attempt_json(audit);
  if (audit.has_tries()) {
    json["tries"] = array_of(result.tries, [](const mate::Try& attempt) {
      return Json{{"move", to_uci(attempt.move)}, {"refutation", to_uci(attempt.refutation)}};
    });
  }
  const chess::Board& board = chess::board_of(audit.task.position);
  if (result.tree) {
    const auto write = [&] { write_tree(board, *result.tree, audit.choices, sink); };
    dump_with(json, {{"tree", write}}, sink);
  } else if (audit.defeat && audit.defeat->variations) {
    const auto write = [&] {
      write_variations(board, *audit.defeat->variations, audit.choices, sink);
    };
    dump_with(json, {{"variations", write}}, sink);
  } else {
    sink(dump(json));
  }
}

extern constexpr Output<audit::MateAudit> mate_json_output = json_output(mate_json);

}  // namespace mansuba::report
