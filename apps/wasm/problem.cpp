#include "wasm/chessboard.hpp"

namespace mansuba::wasm {
namespace {

/// One a line. Their order counts, whatever their letters.
std::string twins_operation(const Json& puzzle) {
  StringSource source(text_in(puzzle, "twins"));
  LineReader lines(source);
  std::string twins;
  while (const auto line = lines.next_filled()) {
    const std::string_view twin = trim(line->substr(line->find(')') == 1 ? 2 : 0));
    twins += ' ' + quoted_string(twin.ends_with("diagram") ? *line : twin);
  }
  return twins.empty() ? "" : concat(" twins", twins, ';');
}

std::string tries_operation(const Json& puzzle, Inspection& inspection) {
  if (!flag_in(puzzle, "tries")) return "";
  std::int64_t most = 1;
  inspection.check("refutations", [&] {
    most = number_in(text_in(puzzle, "refutations"), "the refutations", 1, 99);
  });
  return most == 1 ? " options \"Try\";" : concat(" options \"Defence ", most, "\";");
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
  const Setup setup = setup_in(puzzle);
  const bool has_usual_rights = setup.castling == std::array{true, true, true, true} &&
                                !setup.en_passant && setup.turn == Color::white;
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
  const std::string stated(trim(text_in(puzzle, "conditions")));
  const std::string conditions =
      stated.empty() ? "" : concat(" conditions ", quoted_string(stated), ';');
  const std::string twins = twins_operation(puzzle);
  const std::string tries = tries_operation(puzzle, inspection);
  inspection.text = concat(start, conditions, count, stip, twins, tries, last_operations(puzzle));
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
  add("conditions", conditions);
  add("twins", twins);
  add("intended", count);
  add("refutations", tries);
  record.origin.id = text_in(puzzle, "title");
  if (!text_in(puzzle, "claims").empty())
    inspection.check("board", [&] { record = read_with_claims(text, puzzle); });
  return record;
}

const problem::Problem& problem_of(const Record& record) {
  return std::get<ChessPuzzle>(record.puzzle).problem;
}

std::string name_of_part(const problem::Problem& composed, std::size_t index) {
  const std::string heading = part_heading(composed, index);
  return heading.empty() ? "diagram" : heading;
}

void inspect_problem(const Json& puzzle, Inspection& inspection) {
  const Record record = pose_problem(puzzle, inspection);
  const problem::Problem& composed = problem_of(record);
  const std::vector<problem::Part> parts = parts_of(composed);
  if (!inspection.faults.contains("stipulation")) inspection.task = task_sentence(parts.front());
  for (const problem::FairyName& condition : composed.conditions)
    inspection.task += concat(' ', condition.name, '.');
  inspection.task += legend_sentence(placement_in(puzzle));
  for (std::size_t index = 0; index < parts.size(); ++index) {
    inspection.parts.push_back(name_of_part(composed, index));
    if (!parts[index].error.empty() && parts.size() > 1)
      inspection.notes.push_back(
          concat("In ", inspection.parts.back().get<std::string>(), ": ", parts[index].error, '.'));
  }
  if (std::none_of(parts.begin(), parts.end(),
                   [](const problem::Part& part) { return part.error.empty(); })) {
    inspection.notes.clear();
    inspection.faults["board"] = sentence_of(parts.front().error);
  }
  Setup setup = setup_in(puzzle);
  setup.turn = parts.front().setup.turn;
  inspect_en_passant(setup, inspection,
                     is_fairy(parts.front()) ? parts.front().setup.en_passant : std::nullopt);
  // A twin or a condition may bring a king or a rook home, so then every box has its use.
  const auto possible =
      is_proof_game(composed.stipulation) ? std::array<bool, 4>{} : possible_castling(setup);
  for (std::size_t right = 0; right < 4 && composed.twins.empty() && composed.conditions.empty();
       ++right) {
    if (!possible[right]) inspection.refused.push_back(concat("castling-", "KQkq"[right]));
  }
  const bool is_study = problem::is_study(composed.stipulation);
  const bool is_game = is_proof_game(composed.stipulation);
  const bool has_keys = is_forced(composed.stipulation) && !is_study;
  const bool stops_early = has_keys && flag_in(puzzle, "first");
  const bool has_tries = has_keys && !stops_early;
  const std::array<std::pair<const char*, bool>, 7> uses{
      {{"max", false},
       {"turn", !is_helped(composed.stipulation)},
       {"first", has_keys},
       {"setPlay", !stops_early && !is_study && !is_game},
       {"tree", has_tries},
       {"tries", has_tries},
       {"refutations", has_tries && flag_in(puzzle, "tries")}}};
  for (const auto& use : uses) {
    if (!use.second) inspection.refused.push_back(use.first);
  }
  if (flag_in(puzzle, "duplex")) inspection.refused.push_back("exchanged");
}

Tone tone_of(const Audit& audit) {
  if (audit.error) return Tone::bad;
  if (audit.has(Verdict::illegal)) return Tone::bad;
  if (!audit.verdict && audit.shortage) return Tone::undecided;
  if (!audit.verdict) return (audit.verdicts & failed_checks) != 0 ? Tone::bad : Tone::plain;
  if (audit.verdict == Verdict::several_solutions) return Tone::several;
  return audit.verdict == Verdict::cooked ? Tone::cooked
         : audit.is_correct()             ? Tone::good
                                          : Tone::bad;
}

Answer answer_to(const Audit& audit) {
  const std::string sentence = summary(audit);
  const std::size_t colon = sentence.find(": ");
  Answer answer{sentence.substr(0, colon), tone_of(audit), sentence.substr(colon + 2)};
  if (!audit.verdict && !audit.error && !audit.has(Verdict::illegal) && answer.tone == Tone::bad)
    answer.verdict = "Not as stated";
  answer.summary.front() = to_upper(answer.summary.front());
  if (audit.claim) answer.summary += ' ' + claim_sentence(audit);
  add_play(audit, answer);
  return answer;
}

std::pair<Record, Question> ask_problem(const Json& puzzle) {
  return {checked(puzzle, pose_problem),
          {.aim = Question::Aim::stipulation,
           .tree = flag_in(puzzle, "tree"),
           .first = flag_in(puzzle, "first")}};
}

void solve_problem(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return bound > 1 ? concat("There is no solution in fewer than ", bound, " moves.") : "";
  };
  auto posed = ask_problem(request.puzzle());
  posed.second.themes = true;
  const problem::Problem& composed = problem_of(posed.first);
  Json names = Json::array();
  for (const std::size_t parts = parts_of(composed).size(); names.size() < parts;)
    names.push_back(name_of_part(composed, names.size()));
  request.send(Json::object({{"parts", std::move(names)}}));
  request.examine(std::move(posed), proved, [&request](const Audit& audit) {
    answer_to(audit).send(request, audit.chess()->index);
  });
}

/// Without a part it is the diagram that the editor shows, which a zero-position does not solve.
Diagram problem_diagram(const Request& request) {
  Inspection ignored;
  const Record record = pose_problem(request.puzzle(), ignored);
  problem::Part part = parts_of(problem_of(record)).at(request.json.value("part", std::size_t{0}));
  if (!request.json.contains("part")) part.setup.men = problem_of(record).diagram.men;
  if (request.json.contains("part")) apply_conventions(problem_of(record), part);
  return {part.setup,
          part.stipulation,
          numbered_side(part),
          part.role,
          flag_in(request.puzzle(), "first"),
          part.conditions};
}

}  // namespace

Json problem_fields(const Record& record) {
  ChessPuzzle puzzle = std::get<ChessPuzzle>(record.puzzle);
  const problem::Problem& composed = puzzle.problem;
  validate(composed);
  if (!composed.exclusive_castlings.empty())
    throw InputError("only the command takes the option CastlingMutuallyExclusive");
  if (composed.after_key && !is_study(composed.stipulation))
    throw InputError("only the command solves the play after a given key");
  if (!composed.conditions.empty() && composed.has_king_moved != std::array{false, false})
    throw InputError("under a condition, only the command takes NoCastling for a king");
  if (!is_stipulated(puzzle))
    throw InputError(ErrorCode::no_stipulation, "the record has no stipulation");
  Json fields = fields_of(composed.diagram);
  fields["question"] = "problem";
  const bool is_blacks = composed.roles.front() == Color::black && !puzzle.is_half_duplex &&
                         !is_helped(composed.stipulation);
  const bool black_starts = is_study(composed.stipulation) && composed.diagram.turn == Color::black;
  fields["turn"] = is_blacks || black_starts ? "b" : "w";
  fields["stipulation"] = to_string(composed.stipulation);
  fields["twins"] =
      concat(composed.zero_position ? "zeroposition\n" : "",
             join(composed.twins, "\n", [](const auto& twin) { return to_string(twin); }));
  fields["conditions"] =
      join(composed.conditions, " ", [](const auto& condition) { return condition.name; });
  fields["duplex"] = composed.roles.size() > 1;
  fields["exchanged"] = composed.roles == std::vector{Color::black} && !is_blacks;
  std::string intended = puzzle.claims.count ? concat(*std::exchange(puzzle.claims.count, {})) : "";
  for (const auto& count : std::exchange(puzzle.claims.twin_counts, {}))
    intended += concat(' ', count.first, ") ", count.second);
  fields["intended"] = trim(intended);
  if (puzzle.options.set_play) fields["setPlay"] = true;
  if (puzzle.options.refutations > 0) {
    fields["tries"] = true;
    fields["refutations"] = concat(puzzle.options.refutations);
  }
  fields["claims"] = claims_text(puzzle, false, "");
  return fields;
}

const Kind problem_kind{"problem",
                        inspect_problem,
                        on<problem_diagram, draw_diagram>,
                        solve_problem,
                        on<problem_diagram, follow_diagram>,
                        on<problem_diagram, judge_diagram>,
                        ask_problem};

}  // namespace mansuba::wasm
