#include "mansuba/notation.hpp"
#include "model/spelling.hpp"
#include "write/fields.hpp"
#include "write/json_text.hpp"

namespace mansuba::write {
namespace {

using problem::is_node;
using problem::no_play;
using problem::NodeId;
using problem::Step;

class PlayJson {
 public:
  PlayJson(const ChessAnswer& answer, Json& json)
      : answer_(answer),
        solution_(answer.shown()),
        json_(json),
        transpositions_(solution_, answer.options.shortest ? most_moves_of_a_mate : 200'000) {}

  void lines(NodeId id) {
    json_.list([&] {
      for_each_line(solution_, id, answer_.options.limit, [this](auto& line) { json_.put(line); });
    });
  }

  void attacks(NodeId id, bool are_tries = false) {
    const bool is_repeat = transpositions_.refers_back(id);
    list(id, [&](const Step& step) {
      if (are_tries) refutations(step.next);
      if (are_tries && answer_.options.shortest) return;
      if (transpositions_.are_used() && is_node(step.next))
        json_.add(is_repeat ? "same_as" : "id", step.next);
      if (!is_repeat && step.next != problem::not_followed) play_after(step.next);
    });
  }

  void play_after(NodeId id) {
    open("threats").attacks(threats_after(solution_, id));
    open("defences").defences(id);
  }

  void defences(NodeId id, bool only_answered = false) {
    const auto add_rest = [this](const Step& step) {
      json_.add_if("allows_threats", step.allows_threats);
      json_.add_if("refutes", step.next == no_play);
      answer_.options.shortest ? open("answer").main_attack(step.next)
                               : open("answers").attacks(step.next);
    };
    list(id, add_rest, only_answered);
  }

  /// A shortest mate follows one attack, and only names the others.
  void main_attack(NodeId id) {
    const problem::Node& node = solution_.graph[id];
    const Step& attack = node.main_step();
    const NodeId threats = threats_after(solution_, attack.next);
    const bool is_repeat = transpositions_.refers_back(id);
    problem::Line duals;
    for (const Step& step : node.steps) {
      if (&step != &attack && answer_.options.duals == problem::Duals::listed)
        duals.push_back(step);
    }
    json_.object([&] {
      json_.add("move", attack);
      if (is_node(threats)) json_.add("threat", solution_.graph[threats].main_step());
      if (!duals.empty()) json_.add("duals", duals);
      if (is_node(threats)) json_.add("threats", steps_of(solution_, threats));
      if (transpositions_.are_used()) json_.add(is_repeat ? "same_as" : "id", id);
      if (!is_repeat) open("defences").defences(attack.next);
    });
  }

  PlayJson& open(std::string_view name) {
    json_.open(name);
    return *this;
  }

 private:
  template <class AddRest>
  void list(NodeId id, const AddRest& add_rest, bool only_answered = false) {
    json_.list([&] {
      for (const Step& step : steps_of(solution_, id)) {
        if (only_answered && step.next == no_play) continue;
        json_.object([&] {
          json_.add("move", step);
          add_rest(step);
        });
      }
    });
  }

  void refutations(NodeId id) {
    problem::Line moves;
    for (const Step& step : steps_of(solution_, id)) {
      if (step.next == no_play) moves.push_back(step);
    }
    json_.add("refutation", moves.front());
    if (!answer_.options.shortest) json_.add("refutations", moves);
  }

  const ChessAnswer& answer_;
  const problem::Solution& solution_;
  Json& json_;
  Transpositions transpositions_;
};

void add_defeat(const ChessAnswer& answer, Json& json) {
  const problem::Solution& defeat = *answer.defeat;
  if (answer.is_mated()) {
    json.add("mated_in", mate_length(defeat.plies));
    json.add("shortest", answer.is_shortest());
    json.add("defences", answer.keys);
    return json.add("solution", answer.main_line);
  }
  json.add("not_mated_within", mate_length(defeat.none_within));
  if (defeat.plies > 0) json.add("mated_within", mate_length(defeat.plies));
  json.add_if("never_mated", defeat.never);
}

void add_mate(const Audit& audit, Json& json) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& solution = answer.solution;
  const bool is_solved = audit.status == Verdict::solved;
  if (solution.plies > 0)
    json.add(is_solved ? "moves" : "upper_bound", mate_length(solution.plies));
  if (is_solved) json.add("shortest", answer.is_shortest());
  if (solution.plies > 0) json.add(is_solved ? "keys" : "keys_so_far", answer.keys);
  if (is_solved) json.add("solution", answer.main_line);
  if (!is_solved) json.add("no_mate_within", mate_length(solution.none_within));
  if (audit.shortage) json.add("lower_bound", mate_length(solution.none_within) + 1);
  json.add_if("never", solution.never);
  json.add("longer_mate", answer.longer_mate);
  if (answer.defeat) add_defeat(answer, json);
  json.add("stated", stated_length(audit));
  if (audit.shortage || (!answer.is_tree && answer.options.refutations == 0)) return;
  PlayJson play(answer, json);
  if (is_node(solution.tries)) play.open("tries").attacks(solution.tries, true);
  if (!answer.is_tree || answer.shown().count == 0) return;
  json.open(answer.is_mated() ? "variations" : "tree");
  answer.is_mated() ? play.defences(answer.defeat->play) : play.main_attack(solution.play);
}

void add_play(const ChessAnswer& answer, Json& json) {
  const problem::Solution& solution = answer.solution;
  const bool has_keys = is_forced(answer.part.stipulation);
  PlayJson play(answer, json);
  if (!has_keys)
    play.open(solution.shortage ? "solutions_so_far" : "solutions").lines(solution.play);
  if (solution.shortage) return;
  if (answer.options.set_play) {
    json.open("set_play");
    has_keys ? play.defences(solution.set_play, true) : play.lines(solution.set_play);
  }
  if (has_keys && answer.options.refutations > 0) play.open("tries").attacks(solution.tries, true);
  if (answer.options.after_key) return play.play_after(solution.play);
  if (has_keys && answer.is_tree) play.open("tree").attacks(solution.play);
}

/// Moves as squares do not show their effects.
void add_written_play(const ChessAnswer& answer, Json& json) {
  const bool has_keys = is_forced(answer.part.stipulation);
  json.open(has_keys ? "written_keys" : "written_solutions").list([&] {
    for (std::size_t i = 0; i < std::min(answer.keys.size(), answer.options.limit); ++i)
      json.put(spell(answer.keys[i]));
    for_each_line(answer.solution, has_keys ? no_play : answer.solution.play, answer.options.limit,
                  [&](const auto& line) { json.put(spell(line, numbered_side(answer.part))); });
  });
}

void add_cooks(const ChessAnswer& answer, Json& json) {
  if (!answer.cooks) return;
  json.open("cooks").list([&] {
    for (const problem::Line& line : *answer.cooks)
      is_forced(answer.part.stipulation) ? json.put(line.front()) : json.put(line);
  });
}

void add_study(const ChessAnswer& answer, Json& json) {
  if (answer.solution.shortage) return;
  json.add("solution_count", answer.solution.count);
  if (!answer.options.after_key) json.add("keys", answer.keys);
  add_cooks(answer, json);
  if (!answer.main_line.empty()) {
    json.add("solution", answer.main_line);
    json.add("moves_to_mate", mate_length(static_cast<int>(answer.main_line.size())));
  }
  json.open("duals").list([&] {
    for (const StudyDual& dual : answer.duals)
      json.object([&] {
        json.add("line", dual.line);
        json.add("others", dual.others);
        json.add("time_wasters", dual.time_wasters);
        if (!dual.slower.empty()) json.add("slower", dual.slower);
      });
  });
}

void add_problem(const Audit& audit, Json& json) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& solution = answer.solution;
  const problem::Stipulation& stipulation = answer.part.stipulation;
  json.add("verdict", audit.verdict);
  json.add("illegal", answer.past.illegal);
  if (!answer.past.conventions.empty()) json.add("conventions", answer.past.conventions);
  if (is_study(stipulation)) return add_study(answer, json);
  if (solution.count > 0 || is_node(solution.quicker_game))
    json.open("moves").raw(length_text(stipulation, solution.plies));
  const int open_plies = solution.none_within == 0
                             ? fewest_plies(stipulation)
                             : solution.none_within + plies_per_move(stipulation);
  if (solution.shortage) json.open("lower_bound").raw(length_text(stipulation, open_plies));
  const bool has_one_key = answer.options.first && solution.count > 0;
  if (has_one_key) json.add("solution", answer.main_line);
  json.add(solution.shortage || has_one_key ? "solution_count_so_far" : "solution_count",
           solution.count);
  if (!solution.obligations.empty()) json.add("obligations", answer.obligations);
  json.add_if("count_overflow", solution.count == ~std::uint64_t{0});
  if (is_forced(stipulation) && !answer.options.after_key)
    json.add(solution.shortage ? "keys_so_far" : "keys",
             std::span(answer.keys).first(std::min(solution.keys.size(), answer.options.limit)));
  add_cooks(answer, json);
  for_each_line(solution, solution.quicker_game, 1,
                [&json](auto& line) { json.add("quicker_game", line); });
  if (is_fairy(answer.part)) add_written_play(answer, json);
  add_play(answer, json);
}

void add_themes(const ChessAnswer& answer, Json& json) {
  if (!answer.themes) return;
  json.open("themes_found").list([&] {
    for (const ShownTheme& theme : *answer.themes) json.put(theme.name);
  });
  json.open("theme_moves").object([&] {
    for (const ShownTheme& theme : *answer.themes) json.add(theme.name, theme.lines);
  });
}

void add_sighting(const Audit& audit, Json& json) {
  const ChessAnswer& answer = *audit.chess();
  const auto& game = std::get<Game>(answer.sighting->game->puzzle);
  json.add("game", game.number);
  json.add("white", game.white);
  json.add("black", game.black);
  json.add("ply", answer.sighting->ply);
  json.add("fen", fen_of(audit));
  json.add("played", answer.sighting->played);
  if (audit.shortage) return json.add("no_mate_within", mate_length(answer.solution.none_within));
  json.add("moves", audit.length);
  json.add("keys", answer.solution.keys);
  json.add("solution", answer.main_line);
  json.add("missed", audit.has(Verdict::missed));
  add_themes(answer, json);
}

}  // namespace

std::string uci_of(const Step& step) {
  using problem::Effect;
  std::string uci = to_uci({step.move.from, step.move.to, promotion_of(step)});
  if (step.move.promotion < fairy::role_at(fairy::men.size())) return uci;
  if (const Effect* capture = find_effect(step, Effect::Kind::capture))
    uci.insert(2, square_name(capture->square));
  const bool promotes_victim = find_effect(step, Effect::Kind::rebirth) != nullptr &&
                               step.effects.back().kind == Effect::Kind::new_role;
  return promotes_victim
             ? concat(uci, '=', to_uci({0, 0, step.effects.back().piece.role}).substr(4))
             : uci;
}

void add_chess(const Audit& audit, Json& json) {
  const ChessAnswer& answer = *audit.chess();
  const bool is_mate = answer.options.shortest;
  if (answer.sighting) return add_sighting(audit, json);
  if (!is_mate || answer.parts > 1) json.add("part", answer.part.name);
  if (!is_mate || answer.parts > 1) json.add("duplex", is_duplex(audit));
  if (!is_mate) json.add("stipulation", to_string(answer.part.stipulation));
  if (is_fairy(answer.part)) json.add("conditions", answer.part.conditions);
  if (audit.error) return;
  json.add("fen", fen_of(audit));
  json.add_if("checkmated", answer.sign == problem::Sign::mate);
  json.add_if("stalemated", answer.sign == problem::Sign::stalemate);
  (is_mate ? add_mate : add_problem)(audit, json);
  add_themes(answer, json);
}

}  // namespace mansuba::write
