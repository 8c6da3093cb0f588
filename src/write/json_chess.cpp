#include "mansuba/notation.hpp"
#include "write/fields.hpp"
#include "write/json_text.hpp"

namespace mansuba::write {
namespace {

using problem::is_node;
using problem::no_play;
using problem::NodeId;
using problem::Step;

std::string uci_of(const Step& step) { return to_uci(step.move); }

class PlayJson {
 public:
  PlayJson(const ChessAnswer& answer, const Sink& sink)
      : answer_(answer),
        solution_(answer.shown()),
        sink_(sink),
        transpositions_(solution_, answer.options.shortest ? most_moves_of_a_mate : 200'000) {}

  void lines(NodeId id) {
    std::string_view separator = "[";
    for_each_line(solution_, id, answer_.options.limit, [&](const problem::Line& line) {
      sink_(concat(std::exchange(separator, ","), JsonObject::list_of(line, uci_of)));
    });
    sink_(separator == "[" ? "[]" : "]");
  }

  void attacks(NodeId id, bool are_tries = false) {
    const bool is_repeat = transpositions_.refers_back(id);
    list(id, [&](const Step& step, JsonObject& json) {
      if (are_tries) refutations(step.next, json);
      if (are_tries && answer_.options.shortest) return;
      if (transpositions_.are_used() && is_node(step.next))
        json.add(is_repeat ? "same_as" : "id", step.next);
      if (!is_repeat && step.next != problem::not_followed) play_after(step.next, json);
    });
  }

  void play_after(NodeId id, JsonObject& json) {
    json.open("threats");
    attacks(threats_after(solution_, id));
    json.open("defences");
    defences(id);
  }

  void defences(NodeId id, bool only_answered = false) {
    const auto add_rest = [this](const Step& step, JsonObject& json) {
      json.add_if("allows_threats", step.allows_threats);
      json.add_if("refutes", step.next == no_play);
      json.open(answer_.options.shortest ? "answer" : "answers");
      answer_.options.shortest ? main_attack(step.next) : attacks(step.next);
    };
    list(id, add_rest, only_answered);
  }

  /// A shortest mate follows one attack, and only names the others.
  void main_attack(NodeId id) {
    const problem::Node& node = solution_.graph[id];
    const Step& attack = node.main_step();
    const NodeId threats = threats_after(solution_, attack.next);
    const bool is_repeat = transpositions_.refers_back(id);
    JsonObject json(sink_);
    json.add("move", uci_of(attack));
    if (is_node(threats)) json.add("threat", uci_of(solution_.graph[threats].main_step()));
    std::vector<std::string> duals;
    for (const Step& step : node.steps) {
      if (&step != &attack && answer_.options.duals == problem::Duals::listed)
        duals.push_back(uci_of(step));
    }
    if (!duals.empty()) json.add_list("duals", duals);
    if (is_node(threats)) json.add_list("threats", steps_of(solution_, threats), uci_of);
    if (transpositions_.are_used()) json.add(is_repeat ? "same_as" : "id", id);
    if (!is_repeat) json.open("defences");
    if (!is_repeat) defences(attack.next);
    json.close();
  }

 private:
  template <class AddRest>
  void list(NodeId id, const AddRest& add_rest, bool only_answered = false) {
    std::string_view separator = "[";
    for (const Step& step : steps_of(solution_, id)) {
      if (only_answered && step.next == no_play) continue;
      sink_(std::exchange(separator, ","));
      JsonObject json(sink_);
      json.add("move", uci_of(step));
      add_rest(step, json);
      json.close();
    }
    sink_(separator == "[" ? "[]" : "]");
  }

  void refutations(NodeId id, JsonObject& json) {
    std::vector<std::string> moves;
    for (const Step& step : steps_of(solution_, id)) {
      if (step.next == no_play) moves.push_back(uci_of(step));
    }
    json.add("refutation", moves.front());
    if (!answer_.options.shortest) json.add_list("refutations", moves);
  }

  const ChessAnswer& answer_;
  const problem::Solution& solution_;
  const Sink& sink_;
  Transpositions transpositions_;
};

void add_defeat(const ChessAnswer& answer, JsonObject& json) {
  const problem::Solution& defeat = *answer.defeat;
  if (answer.is_mated()) {
    json.add("mated_in", mate_length(defeat.plies));
    json.add("shortest", answer.is_shortest());
    json.add_list("defences", defeat.keys, to_uci);
    return json.add_list("solution", defeat.main_line, to_uci);
  }
  json.add("not_mated_within", mate_length(defeat.none_within));
  if (defeat.plies > 0) json.add("mated_within", mate_length(defeat.plies));
  json.add_if("never_mated", defeat.never);
}

void add_mate(const Audit& audit, JsonObject& json, const Sink& sink) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& solution = answer.solution;
  const bool is_solved = audit.status == Verdict::solved;
  if (solution.plies > 0)
    json.add(is_solved ? "moves" : "upper_bound", mate_length(solution.plies));
  if (is_solved) json.add("shortest", answer.is_shortest());
  if (solution.plies > 0) json.add_list(is_solved ? "keys" : "keys_so_far", solution.keys, to_uci);
  if (is_solved) json.add_list("solution", solution.main_line, to_uci);
  if (!is_solved) json.add("no_mate_within", mate_length(solution.none_within));
  if (audit.shortage) json.add("lower_bound", mate_length(solution.none_within) + 1);
  json.add_if("never", solution.never);
  json.add("longer_mate", answer.longer_mate);
  if (answer.defeat) add_defeat(answer, json);
  json.add("stated", stated_length(audit));
  if (audit.shortage || (!answer.is_tree && answer.options.refutations == 0)) return;
  PlayJson play(answer, sink);
  if (is_node(solution.tries)) json.open("tries");
  if (is_node(solution.tries)) play.attacks(solution.tries, true);
  if (!answer.is_tree || answer.shown().count == 0) return;
  json.open(answer.is_mated() ? "variations" : "tree");
  answer.is_mated() ? play.defences(answer.defeat->play) : play.main_attack(solution.play);
}

void add_play(const ChessAnswer& answer, JsonObject& json, const Sink& sink) {
  const problem::Solution& solution = answer.solution;
  const bool has_keys = is_forced(answer.part.stipulation);
  PlayJson play(answer, sink);
  if (!has_keys) json.open(solution.shortage ? "solutions_so_far" : "solutions");
  if (!has_keys) play.lines(solution.play);
  if (solution.shortage) return;
  if (answer.options.set_play) {
    json.open("set_play");
    has_keys ? play.defences(solution.set_play, true) : play.lines(solution.set_play);
  }
  if (has_keys && answer.options.refutations > 0) {
    json.open("tries");
    play.attacks(solution.tries, true);
  }
  if (answer.options.after_key) return play.play_after(solution.play, json);
  if (!has_keys || !answer.is_tree) return;
  json.open("tree");
  play.attacks(solution.play);
}

void add_problem(const Audit& audit, JsonObject& json, const Sink& sink) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& solution = answer.solution;
  const problem::Stipulation& stipulation = answer.part.stipulation;
  json.add("verdict", audit.verdict);
  if (solution.count > 0) json.open("moves")(length_text(stipulation, solution.plies));
  const int open_plies = solution.none_within == 0
                             ? fewest_plies(stipulation)
                             : solution.none_within + plies_per_move(stipulation);
  if (solution.shortage) json.open("lower_bound")(length_text(stipulation, open_plies));
  const bool has_one_key = answer.options.first && solution.count > 0;
  if (has_one_key) json.add_list("solution", solution.main_line, to_uci);
  json.add(solution.shortage || has_one_key ? "solution_count_so_far" : "solution_count",
           solution.count);
  if (!solution.obligations.empty()) json.add_list("obligations", solution.obligations, to_uci);
  json.add_if("count_overflow", solution.count == ~std::uint64_t{0});
  if (is_forced(stipulation) && !answer.options.after_key)
    json.add_list(
        solution.shortage ? "keys_so_far" : "keys",
        std::span(solution.keys).first(std::min(solution.keys.size(), answer.options.limit)),
        to_uci);
  const auto cook = [&](const problem::Line& line) {
    return is_forced(stipulation) ? json_string(uci_of(line.front()))
                                  : JsonObject::list_of(line, uci_of);
  };
  if (answer.cooks) json.open("cooks")('[' + join(*answer.cooks, ",", cook) + ']');
  add_play(answer, json, sink);
}

void add_sighting(const Audit& audit, JsonObject& json) {
  const ChessAnswer& answer = *audit.chess();
  const auto& game = std::get<Game>(answer.sighting->game->puzzle);
  json.add("game", game.number);
  json.add("white", game.white);
  json.add("black", game.black);
  json.add("ply", answer.sighting->ply);
  json.add("fen", fen_of(audit));
  json.add("played", uci_of(answer.sighting->played));
  if (audit.shortage) return json.add("no_mate_within", mate_length(answer.solution.none_within));
  json.add("moves", audit.length);
  json.add_list("keys", answer.solution.keys, to_uci);
  json.add("missed", audit.has(Verdict::missed));
}

}  // namespace

void add_chess(const Audit& audit, JsonObject& json, const Sink& sink) {
  const ChessAnswer& answer = *audit.chess();
  const bool is_mate = answer.options.shortest;
  if (answer.sighting) return add_sighting(audit, json);
  if (!is_mate || answer.parts > 1) json.add("part", answer.part.name);
  if (!is_mate || answer.parts > 1) json.add("duplex", is_duplex(audit));
  if (!is_mate) json.add("stipulation", to_string(answer.part.stipulation));
  if (audit.error) return;
  json.add("fen", fen_of(audit));
  json.add_if("checkmated", answer.sign == problem::Sign::mate);
  json.add_if("stalemated", answer.sign == problem::Sign::stalemate);
  (is_mate ? add_mate : add_problem)(audit, json, sink);
}

}  // namespace mansuba::write
