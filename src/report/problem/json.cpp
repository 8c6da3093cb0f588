#include "report/json.hpp"

#include "audit/problem/audit.hpp"
#include "mansuba/notation.hpp"
#include "problem/stipulation.hpp"
#include "report/problem/transpositions.hpp"

namespace mansuba::report {
namespace {

using problem::NodeId;
using problem::Step;

/// Written by hand, since the play can have millions of moves. A UCI move needs no escaping.
class PlayJson {
 public:
  PlayJson(const audit::ProblemAudit& audit, const Sink& sink)
      : audit_(audit), solution_(audit.solution), transpositions_(solution_), sink_(sink) {}

  void lines(NodeId id) {
    std::size_t listed = 0;
    sink_("[");
    problem::LineCounts(solution_).for_each_line(id, [&](const std::vector<Move>& line) {
      if (listed == audit_.options.limit) return false;
      sink_(concat(listed++ == 0 ? "" : ",", array_of(line, to_uci).dump()));
      return true;
    });
    sink_("]");
  }

  void attacks(NodeId id, bool are_tries = false) {
    const bool is_repeat = transpositions_.refers_back(id);
    list(id, [&](const Step& step) {
      if (are_tries) refutations(step.next);
      if (transpositions_.are_used() && problem::is_node(step.next))
        sink_(concat(is_repeat ? ",\"same_as\":" : ",\"id\":", step.next));
      if (!is_repeat && step.next != problem::not_followed) play_after(step.next);
    });
  }

  void play_after(NodeId id) {
    sink_(",\"threats\":");
    attacks(problem::is_node(id) ? solution_.graph[id].threats : problem::no_play);
    sink_(",\"defences\":");
    defences(id);
  }

  void defences(NodeId id, bool only_answered = false) {
    const auto write = [this](const Step& step) {
      if (step.allows_threats) sink_(",\"allows_threats\":true");
      if (step.next == problem::no_play) sink_(",\"refutes\":true");
      sink_(",\"answers\":");
      attacks(step.next);
    };
    list(id, write, only_answered);
  }

 private:
  template <class WriteRest>
  void list(NodeId id, const WriteRest& write_rest, bool only_answered = false) {
    std::string_view separator;
    sink_("[");
    for (const Step& step : steps_of(solution_, id)) {
      if (only_answered && step.next == problem::no_play) continue;
      sink_(concat(std::exchange(separator, ","), R"({"move":")", to_uci(step.move), '"'));
      write_rest(step);
      sink_("}");
    }
    sink_("]");
  }

  void refutations(NodeId id) {
    Json moves = Json::array();
    for (const Step& step : steps_of(solution_, id)) {
      if (step.next == problem::no_play) moves.push_back(to_uci(step.move));
    }
    sink_(concat(",\"refutation\":", moves.front().dump(), ",\"refutations\":", moves.dump()));
  }

  const audit::ProblemAudit& audit_;
  const problem::Solution& solution_;
  Transpositions transpositions_;
  const Sink& sink_;
};

Json plain_fields(input::Origin origin, const audit::ProblemAudit& audit) {
  const problem::Solution& solution = audit.solution;
  const problem::Stipulation& stipulation = audit.part.stipulation;
  const auto length = [&](int plies) { return Json::parse(length_text(stipulation, plies)); };
  origin.warnings.insert(origin.warnings.end(), audit.warnings.begin(), audit.warnings.end());
  Json json = start_json(origin, solution.status, solution.shortage);
  if (!audit.task.authors.empty()) json["authors"] = audit.task.authors;
  if (!audit.task.sources.empty()) json["source"] = join(audit.task.sources, ", ", std::identity{});
  json["part"] = audit.part.name;
  json["duplex"] =
      audit.is_duplex() || (audit.task.is_half_duplex && audit.task.problem.roles.size() == 1);
  json["stipulation"] = to_string(stipulation);
  if (!audit.part.position) {
    json["status"] = "invalid";
    json["error"] = audit.part.error;
    return json;
  }
  json["fen"] = to_fen(*audit.part.position);
  if (audit.verdict) json["verdict"] = name_of(*audit.verdict);
  if (solution.count > 0) json["moves"] = length(solution.plies);
  if (const auto difficulty = audit.difficulty()) json["difficulty"] = *difficulty;
  if (solution.shortage)
    json["lower_bound"] =
        length(solution.none_within == 0 ? fewest_plies(stipulation)
                                         : solution.none_within + plies_per_move(stipulation));
  const bool may_have_more = solution.shortage || (audit.options.first && solution.count > 0);
  if (!solution.main_line.empty()) json["solution"] = array_of(solution.main_line, to_uci);
  json[may_have_more ? "solution_count_so_far" : "solution_count"] = solution.count;
  if (!solution.obligations.empty()) json["obligations"] = array_of(solution.obligations, to_uci);
  if (solution.count == ~std::uint64_t{0}) json["count_overflow"] = true;
  if (is_forced(stipulation) && !audit.options.after_key)
    json[solution.shortage ? "keys_so_far" : "keys"] = array_of(
        std::span(solution.keys).first(std::min(solution.keys.size(), audit.options.limit)),
        to_uci);
  return json;
}

}  // namespace

void problem_json(const input::Origin& origin, const audit::ProblemAudit& audit,
                  const Style& /*style*/, const Sink& sink) {
  const problem::Solution& solution = audit.solution;
  const bool is_forced_play = is_forced(audit.part.stipulation);
  PlayJson play(audit, sink);
  std::vector<LargeField> large;
  if (audit.part.position && !is_forced_play)
    large.push_back(
        {solution.shortage ? "solutions_so_far" : "solutions", [&] { play.lines(solution.play); }});
  if (audit.part.position && !solution.shortage) {
    if (audit.options.set_play)
      large.push_back({"set_play", [&] {
                         is_forced_play ? play.defences(solution.set_play, true)
                                        : play.lines(solution.set_play);
                       }});
    if (is_forced_play && audit.options.refutations > 0)
      large.push_back({"tries", [&] { play.attacks(solution.tries, true); }});
    if (is_forced_play && audit.request.tree && !audit.options.after_key)
      large.push_back({"tree", [&] { play.attacks(solution.play); }});
    if (audit.options.after_key) {
      large.push_back({"threats", [&] {
                         play.attacks(problem::is_node(solution.play)
                                          ? solution.graph[solution.play].threats
                                          : problem::no_play);
                       }});
      large.push_back({"defences", [&] { play.defences(solution.play); }});
    }
  }
  dump_with(plain_fields(origin, audit), large, sink);
}

extern constexpr Output<audit::ProblemAudit> problem_json_output = json_output(problem_json);

}  // namespace mansuba::report
