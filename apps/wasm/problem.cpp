#include "base/encoding.hpp"
#include "problem/graph.hpp"
#include "problem/stipulation.hpp"
#include "problem/twin.hpp"
#include "report/problem/pictures.hpp"
#include "report/problem/words.hpp"
#include "wasm/chessboard.hpp"

namespace mansuba::wasm {
namespace {

using audit::ProblemAudit;
using audit::Verdict;
using input::ProblemTask;

constexpr std::size_t most_listed = 100;

/// One a line. A label such as "b)" may come first.
std::vector<std::string> twins_in(const Json& puzzle) {
  StringSource source(text_in(puzzle, "twins"));
  LineReader lines(source);
  std::vector<std::string> twins;
  while (const auto line = lines.next_filled())
    twins.emplace_back(trim(line->substr(line->find(')') == 1 ? 2 : 0)));
  return twins;
}

std::string problem_text(const Json& puzzle, Setup setup) {
  const std::string stipulation = text_in(puzzle, "stipulation");
  std::vector<notation::Operation> operations{
      {"stip", {stipulation + (flag_in(puzzle, "setPlay") ? "*" : "")}, true}};
  if (std::vector<std::string> twins = twins_in(puzzle); !twins.empty())
    operations.push_back({"twins", std::move(twins), true});
  if (flag_in(puzzle, "duplex")) operations.push_back({"duplex", {}});
  if (flag_in(puzzle, "exchanged")) operations.push_back({"halfduplex", {}});
  if (const std::string intended(trim(text_in(puzzle, "intended"))); !intended.empty())
    operations.push_back({"solutions", {intended}});
  setup.turn = Color::white;
  const bool has_usual_rights =
      setup.castling == std::array{true, true, true, true} && !setup.en_passant;
  return concat(
      has_usual_rights ? notation::spell_placement(board::placement_of(setup)) : epd_fields(setup),
      notation::spell_operations(operations), last_operations(puzzle));
}

/// What is at fault is left out, so that the rest can be shown.
ProblemTask pose_problem(const Json& puzzle, Inspection& inspection) {
  const ProblemTask::Defaults defaults;
  input::Origin origin;
  input::ProblemDraft draft(defaults, origin);
  draft.task.problem.diagram = setup_in(puzzle);
  draft.is_duplex = flag_in(puzzle, "duplex");
  draft.task.is_half_duplex = flag_in(puzzle, "exchanged") && !draft.is_duplex;
  draft.task.wishes.set_play = flag_in(puzzle, "setPlay");
  std::string stipulation = "#1";
  inspection.check("stipulation", [&] {
    const std::string typed = clean_text(text_in(puzzle, "stipulation"));
    if (trim(typed).empty()) throw InputError("give a stipulation, such as #2, h#3 or s#2");
    input::ProblemDraft trial(defaults, origin);
    trial.stipulate(typed);
    trial.finish();
    stipulation = typed;
  });
  draft.stipulate(stipulation);
  inspection.check("intended", [&] {
    if (const std::string intended = text_in(puzzle, "intended"); !trim(intended).empty())
      draft.task.intended = number_in(intended, "the number of solutions", 0, 1'000'000'000);
  });
  std::optional<ProblemTask> task;
  inspection.check("twins", [&] {
    input::ProblemDraft twinned = draft;
    for (const std::string& twin : twins_in(puzzle)) twinned.add_twin(twin);
    task = twinned.finish();
  });
  return task ? *task : draft.finish();
}

ProblemTask sound_problem(const Json& puzzle) {
  Inspection inspection;
  ProblemTask task = pose_problem(puzzle, inspection);
  inspection.require_sound();
  return task;
}

void inspect_problem(const Json& puzzle, Inspection& inspection) {
  const ProblemTask task = pose_problem(puzzle, inspection);
  inspection.text = problem_text(puzzle, task.problem.diagram);
  const std::vector<problem::Part> parts = parts_of(task.problem);
  const audit::ProblemRequest request;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const ProblemAudit audit{task, request, parts[index], index, parts.size()};
    const std::string heading = report::part_heading(audit);
    inspection.parts.push_back(heading.empty() ? "diagram" : heading);
    if (index == 0 && !inspection.faults.contains("stipulation"))
      inspection.task = report::task_sentence(audit);
    if (!audit.part.position && parts.size() > 1)
      inspection.notes.push_back(
          concat("In ", inspection.parts.back().get<std::string>(), ": ", audit.part.error, '.'));
  }
  const auto is_legal = [](const problem::Part& part) { return part.position.has_value(); };
  if (std::none_of(parts.begin(), parts.end(), is_legal)) {
    inspection.notes.clear();
    inspection.faults["board"] = sentence_of(parts.front().error);
  }
  Setup setup = task.problem.diagram;
  setup.turn = parts.front().setup.turn;
  // A twin may bring a king or a rook home, so then every box has its use.
  const std::array<bool, 4> possible = inspect_rights(setup, inspection);
  for (std::size_t right = 0; right < 4 && task.problem.twins.empty(); ++right) {
    if (!possible[right]) inspection.refused.push_back(concat("castling-", "KQkq"[right]));
  }
  if (!is_forced(task.problem.stipulation)) inspection.refused.push_back("tries");
  if (flag_in(puzzle, "duplex")) inspection.refused.push_back("exchanged");
}

Tone tone_of(const ProblemAudit& audit) {
  if (!audit.verdict) return audit.part.position ? Tone::undecided : Tone::bad;
  if (audit.verdict == Verdict::cooked) return Tone::cooked;
  return audit.verdict == Verdict::sound ? Tone::good : Tone::bad;
}

Answer problem_verdict(const ProblemAudit& audit) {
  const std::string sentence = report::verdict_sentence(audit);
  const std::size_t colon = sentence.find(": ");
  const bool is_the_diagram = audit.parts == 1 && !audit.task.problem.zero_position;
  return {sentence.substr(0, colon), tone_of(audit), sentence_of(sentence.substr(colon + 2)),
          is_the_diagram ? "" : report::part_heading(audit)};
}

Json listed_lines(const ProblemAudit& audit, problem::NodeId root, bool is_set_play) {
  Json choices = Json::array();
  problem::LineCounts(audit.solution).for_each_line(root, [&](const std::vector<Move>& line) {
    choices.push_back(choice(report::spell_line(audit, line, is_set_play), line_json(line)));
    return choices.size() < most_listed;
  });
  return choices;
}

void add_cooperative_play(const ProblemAudit& audit, Answer& answer) {
  const std::uint64_t count = audit.solution.count;
  answer.add_group(count > most_listed ? concat("The first ", most_listed, " solutions")
                   : count > 1         ? "Solutions"
                                       : "Solution",
                   listed_lines(audit, audit.solution.play, false));
  if (!audit.solution.shortage)
    answer.add_group("Set play", listed_lines(audit, audit.solution.set_play, true));
}

void add_forced_play(const ProblemAudit& audit, Answer& answer) {
  const problem::Solution& solution = audit.solution;
  const chess::Board& board = chess::board_of(audit.part.position.value());
  const auto opening = [&](std::string_view before, Move move, std::string_view after) {
    return choice(concat(before, report::spell(board, move, {}), after), line_json({&move, 1}),
                  false);
  };
  answer.length = audit.part.stipulation.plies;
  answer.add_group(solution.keys.size() > 1 ? "Keys" : "Key",
                   array_of(solution.keys, [&](Move key) { return opening("1.", key, "!"); }));
  answer.add_group("Tries", array_of(steps_of(solution, solution.tries), [&](const auto& step) {
                     return opening("1.", step.move, "?");
                   }));
  Json set_play = Json::array();
  for (const problem::Step& step : steps_of(solution, solution.set_play)) {
    if (step.next != problem::no_play) set_play.push_back(opening("1…", step.move, ""));
  }
  answer.add_group("Set play", set_play);
}

void solve_problem(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return bound > 1 ? concat("There is no solution in fewer than ", bound, " moves.") : "";
  };
  const audit::ProblemRequest asked{.limit = 0, .tries = flag_in(request.puzzle(), "tries")};
  const auto send = [&](const ProblemAudit& audit) {
    Answer answer = problem_verdict(audit);
    if (audit.part.position)
      (is_forced(audit.part.stipulation) ? add_forced_play : add_cooperative_play)(audit, answer);
    const auto has_group = [&answer](std::string_view caption) {
      return std::any_of(answer.groups.begin(), answer.groups.end(),
                         [&](const Json& group) { return text_in(group, "caption") == caption; });
    };
    const bool is_whole = audit.part.position && !audit.solution.shortage;
    if (is_whole && asked.tries && is_forced(audit.part.stipulation) && !has_group("Tries"))
      answer.summary += " There is no try.";
    if (is_whole && audit.options.set_play && !has_group("Set play"))
      answer.summary += " There is no set play.";
    answer.send(request, audit.index);
  };
  audit::examine_parts(sound_problem(request.puzzle()), asked, request.narrated(proved), send);
}

problem::Part part_in(const Request& request, const ProblemTask& task) {
  return parts_of(task.problem).at(request.json.value("part", std::size_t{0}));
}

/// Without a part it is the diagram that the editor shows, which a zero-position does not solve.
Diagram problem_diagram(const Request& request) {
  Inspection ignored;
  const ProblemTask task = pose_problem(request.puzzle(), ignored);
  problem::Part part = part_in(request, task);
  if (!request.json.contains("part")) part.setup.men = task.problem.diagram.men;
  const bool starter_is_numbered = part.stipulation.series || is_forced(part.stipulation);
  return {part.setup, part.stipulation, starter_is_numbered ? part.setup.turn : opponent(part.role),
          part.role};
}

Json brief_problem(const Request& request) {
  const problem::Part part = part_in(request, sound_problem(request.puzzle()));
  if (!part.position) throw InputError(part.error);
  const problem::Solution solution =
      coach::decided(solve(*part.position, part.stipulation, {.limit = 0}, request.budget));
  if (solution.status != Status::solved) return nullptr;
  return brief_json(report::instruction_for(part), part.stipulation.plies);
}

void problem_exercises(const Json& puzzle, const Budget& budget, const AddExercise& add) {
  audit::examine_parts(sound_problem(puzzle), {.needs_play = true}, budget,
                       [&](const ProblemAudit& audit) {
                         if (audit.length())
                           add(report::exercise({.id = text_in(puzzle, "title")}, audit));
                       });
}

}  // namespace

Json fields_of(const ProblemTask& task) {
  const problem::Problem& composed = task.problem;
  if (composed.after_key) throw InputError("only the command solves the play after a given key");
  Json fields = fields_of(composed.diagram);
  fields["question"] = "problem";
  fields["turn"] = "w";
  fields["stipulation"] = to_string(composed.stipulation);
  fields["twins"] =
      concat(composed.zero_position ? "zeroposition\n" : "",
             join(composed.twins, "\n", [](const auto& twin) { return to_string(twin); }));
  fields["duplex"] = composed.roles.size() > 1;
  fields["exchanged"] = composed.roles == std::vector{Color::black};
  fields["intended"] = task.intended ? concat(*task.intended) : "";
  fields["setPlay"] = task.wishes.set_play;
  if (task.wishes.refutations > 0) fields["tries"] = true;
  return fields;
}

const Question problem_question{
    "problem",
    inspect_problem,
    [](const Request& request) { return draw_diagram(problem_diagram(request), request); },
    solve_problem,
    brief_problem,
    [](const Request& request) { return follow_diagram(problem_diagram(request), request); },
    [](const Request& request) { return judge_diagram(problem_diagram(request), request); },
    problem_exercises};

}  // namespace mansuba::wasm
