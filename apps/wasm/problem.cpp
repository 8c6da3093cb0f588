#include "wasm/chessboard.hpp"

namespace mansuba::wasm {
namespace {

constexpr std::size_t most_listed = 100;
constexpr Spelling spelling{.marks_stalemate = true};

/// One a line. A label such as "b)" may come first.
std::string twins_operation(const Json& puzzle) {
  StringSource source(text_in(puzzle, "twins"));
  LineReader lines(source);
  std::string twins;
  while (const auto line = lines.next_filled())
    twins += ' ' + quoted_string(trim(line->substr(line->find(')') == 1 ? 2 : 0)));
  return twins.empty() ? "" : concat(" twins", twins, ';');
}

bool is_stipulated(const ChessPuzzle& puzzle) {
  return puzzle.has_stipulation() && puzzle.stated_mate().value_or(1) > 0;
}

/// The parser says best what is wrong with a text.
[[noreturn]] void refuse_stipulation(std::string_view text) {
  if (!trim(text).empty()) std::ignore = problem::parse_stipulation(trim(text));
  throw InputError("give a stipulation, such as #2, h#3 or s#2");
}

/// What is at fault is left out, so that the rest can be shown.
Record pose_problem(const Json& puzzle, Inspection& inspection) {
  Setup setup = setup_in(puzzle);
  setup.turn = Color::white;
  const bool has_usual_rights =
      setup.castling == std::array{true, true, true, true} && !setup.en_passant;
  const std::string start =
      concat(has_usual_rights ? spell_placement(tour::placement_of(setup)) : spell_setup(setup),
             flag_in(puzzle, "duplex") ? " duplex;" : "",
             flag_in(puzzle, "exchanged") ? " halfduplex;" : "");
  const std::string stipulation = clean_text(text_in(puzzle, "stipulation"));
  const std::string intended(trim(text_in(puzzle, "intended")));
  const std::string count =
      intended.empty()
          ? ""
          : concat(" solutions ", all_digits(intended) ? intended : quoted_string(intended), ';');
  const std::string stip =
      concat(" stip ", quoted_string(stipulation + (flag_in(puzzle, "setPlay") ? "*" : "")), ';');
  const std::string twins = twins_operation(puzzle);
  inspection.text = concat(start, count, stip, twins, last_operations(puzzle));
  std::string text = start;
  Record record = read_own_text(text);
  const auto add = [&](const char* control, const std::string& operations) {
    if (operations.empty()) return;
    inspection.check(control, [&] {
      Record longer = read_own_text(text + operations);
      const auto& read = std::get<ChessPuzzle>(longer.puzzle);
      if (operations == stip && !is_stipulated(read)) refuse_stipulation(stipulation);
      validate(read.problem);
      text += operations;
      record = std::move(longer);
    });
  };
  add("stipulation", stip);
  add("twins", twins);
  add("intended", count);
  record.origin.id = text_in(puzzle, "title");
  if (!text_in(puzzle, "claims").empty())
    inspection.check("board", [&] { record = read_with_claims(text, puzzle); });
  return record;
}

const problem::Problem& problem_of(const Record& record) {
  return std::get<ChessPuzzle>(record.puzzle).problem;
}

void inspect_problem(const Json& puzzle, Inspection& inspection) {
  const Record record = pose_problem(puzzle, inspection);
  const problem::Problem& composed = problem_of(record);
  const std::vector<problem::Part> parts = parts_of(composed);
  if (!inspection.faults.contains("stipulation")) inspection.task = task_sentence(parts.front());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const std::string heading = part_heading(composed, index);
    inspection.parts.push_back(heading.empty() ? "diagram" : heading);
    if (!parts[index].position && parts.size() > 1)
      inspection.notes.push_back(
          concat("In ", inspection.parts.back().get<std::string>(), ": ", parts[index].error, '.'));
  }
  if (std::none_of(parts.begin(), parts.end(),
                   [](const problem::Part& part) { return part.position; })) {
    inspection.notes.clear();
    inspection.faults["board"] = sentence_of(parts.front().error);
  }
  Setup setup = setup_in(puzzle);
  setup.turn = parts.front().setup.turn;
  inspect_en_passant(setup, inspection);
  // A twin may bring a king or a rook home, so then every box has its use.
  const std::array<bool, 4> possible = possible_castling(setup);
  for (std::size_t right = 0; right < 4 && composed.twins.empty(); ++right) {
    if (!possible[right]) inspection.refused.push_back(concat("castling-", "KQkq"[right]));
  }
  if (!is_forced(composed.stipulation)) inspection.refused.push_back("tries");
  if (flag_in(puzzle, "duplex")) inspection.refused.push_back("exchanged");
}

Tone tone_of(const Audit& audit) {
  if (!audit.verdict) return audit.error ? Tone::bad : Tone::undecided;
  if (audit.verdict == Verdict::several_solutions) return Tone::several;
  return audit.verdict == Verdict::cooked ? Tone::cooked
         : audit.is_correct()             ? Tone::good
                                          : Tone::bad;
}

void add_lines(const ChessAnswer& found, Answer& answer) {
  const auto listed = [&found](problem::NodeId root) {
    Json choices = Json::array();
    for_each_line_by_length(found.solution, root, most_listed, [&](const problem::Line& line) {
      choices.push_back(
          choice(spell(line, numbered_side(found.part), spelling), line_json(moves_of(line))));
    });
    return choices;
  };
  const std::uint64_t count = found.solution.count;
  answer.add_group(count > most_listed ? concat("The first ", most_listed, " solutions")
                   : count > 1         ? "Solutions"
                                       : "Solution",
                   listed(found.solution.play));
  if (!found.solution.shortage) answer.add_group("Set play", listed(found.solution.set_play));
}

void add_forced_play(const ChessAnswer& found, Answer& answer) {
  const auto add = [&](std::string_view caption, std::span<const problem::Step> steps,
                       const char* before, const char* after) {
    Json choices = Json::array();
    for (const problem::Step& step : steps) {
      if (step.next != problem::no_play)
        choices.push_back(choice(concat(before, spell(step, spelling), after),
                                 line_json({&step.move, 1}), false));
    }
    answer.add_group(caption, choices);
  };
  answer.length = found.part.stipulation.plies;
  add(found.keys.size() > 1 ? "Keys" : "Key", found.keys, "1.", "!");
  add("Tries", steps_of(found.solution, found.solution.tries), "1.", "?");
  add("Set play", steps_of(found.solution, found.solution.set_play), "1…", "");
}

Answer answer_to(const Audit& audit) {
  const ChessAnswer& found = *audit.chess();
  const std::string sentence = summary(audit);
  const std::size_t colon = sentence.find(": ");
  Answer answer{sentence.substr(0, colon), tone_of(audit), sentence_of(sentence.substr(colon + 2)),
                part_heading(problem_of(*audit.record), found.index)};
  if (audit.claim) answer.summary += ' ' + claim_sentence(audit);
  if (audit.error) return answer;
  (is_forced(found.part.stipulation) ? add_forced_play : add_lines)(found, answer);
  const auto lacks = [&](std::string_view caption) {
    return !audit.shortage &&
           std::none_of(answer.groups.begin(), answer.groups.end(),
                        [&](const Json& group) { return text_in(group, "caption") == caption; });
  };
  if (found.options.refutations > 0 && is_forced(found.part.stipulation) && lacks("Tries"))
    answer.summary += " There is no try.";
  if (found.options.set_play && lacks("Set play")) answer.summary += " There is no set play.";
  return answer;
}

std::pair<Record, Question> ask_problem(const Json& puzzle) {
  return {checked(puzzle, pose_problem),
          {.aim = Question::Aim::stipulation,
           .detail = Detail::keys,
           .tries = flag_in(puzzle, "tries")}};
}

void solve_problem(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return bound > 1 ? concat("There is no solution in fewer than ", bound, " moves.") : "";
  };
  request.examine(ask_problem(request.puzzle()), proved, [&request](const Audit& audit) {
    answer_to(audit).send(request, audit.chess()->index);
  });
}

/// Without a part it is the diagram that the editor shows, which a zero-position does not solve.
Diagram problem_diagram(const Request& request) {
  Inspection ignored;
  const Record record = pose_problem(request.puzzle(), ignored);
  problem::Part part = parts_of(problem_of(record)).at(request.json.value("part", std::size_t{0}));
  if (!request.json.contains("part")) part.setup.men = problem_of(record).diagram.men;
  return {part.setup, part.stipulation, numbered_side(part), part.role};
}

}  // namespace

Json problem_fields(const Record& record) {
  ChessPuzzle puzzle = std::get<ChessPuzzle>(record.puzzle);
  const problem::Problem& composed = puzzle.problem;
  validate(composed);
  if (composed.after_key) throw InputError("only the command solves the play after a given key");
  if (!is_stipulated(puzzle))
    throw InputError(ErrorCode::no_stipulation, "the record has no stipulation");
  Json fields = fields_of(composed.diagram);
  fields["question"] = "problem";
  fields["turn"] = "w";
  fields["stipulation"] = to_string(composed.stipulation);
  fields["twins"] =
      concat(composed.zero_position ? "zeroposition\n" : "",
             join(composed.twins, "\n", [](const auto& twin) { return to_string(twin); }));
  fields["duplex"] = composed.roles.size() > 1;
  fields["exchanged"] = composed.roles == std::vector{Color::black};
  std::string intended = puzzle.claims.count ? concat(*std::exchange(puzzle.claims.count, {})) : "";
  for (const auto& count : std::exchange(puzzle.claims.twin_counts, {}))
    intended += concat(' ', count.first, ") ", count.second);
  fields["intended"] = trim(intended);
  fields["setPlay"] = puzzle.options.set_play;
  if (puzzle.options.refutations > 0) fields["tries"] = true;
  fields["claims"] = claims_text(puzzle, false, "");
  return fields;
}

const Tab problem_tab{"problem",
                      inspect_problem,
                      on<problem_diagram, draw_diagram>,
                      solve_problem,
                      on<problem_diagram, follow_diagram>,
                      on<problem_diagram, judge_diagram>,
                      ask_problem};

}  // namespace mansuba::wasm
