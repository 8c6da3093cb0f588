#include "wasm/chessboard.hpp"

namespace mansuba::wasm {
namespace {

int usual_limit(const ChessPuzzle& puzzle) {
  const int stated = std::abs(puzzle.stated_mate().value_or(0));
  return stated == 0 ? mate::Options{}.max_moves : std::min(stated, mate::longest_mate);
}

/// All four rights, as a problem has them, mean those that the men allow.
Setup mate_setup(const Json& puzzle) {
  Setup setup = setup_in(puzzle);
  if (setup.castling == std::array{true, true, true, true})
    setup.castling = possible_castling(setup);
  return setup;
}

void inspect_castling(const Setup& setup, Inspection& inspection) {
  const std::array<bool, 4> possible = possible_castling(setup);
  for (std::size_t right = 0; right < 4; ++right) {
    if (possible[right]) continue;
    const char rank = right < 2 ? '1' : '8';
    if (!setup.castling[right]) {
      inspection.refused.push_back(concat("castling-", "KQkq"[right]));
    } else {
      inspection.notes.push_back(concat(right < 2 ? "White" : "Black", "'s castling ",
                                        right % 2 == 0 ? "O-O" : "O-O-O",
                                        " is dropped: it needs the king on e", rank,
                                        " and a rook on ", "ha"[right % 2], rank, '.'));
    }
  }
}

Record pose_mate(const Json& puzzle, Inspection& inspection) {
  const Setup setup = mate_setup(puzzle);
  Record record;
  inspection.check("board", [&] {
    if (has_fairy_man(setup)) throw InputError("fairy men need a stipulation, such as #2");
    const Position position(setup);
    if (position.legal_moves().empty())
      inspection.notes.push_back(concat(color_name(setup.turn), " is ",
                                        position.in_check() ? "checkmated" : "stalemated",
                                        " already."));
    record = read_with_claims(spell_setup(setup), puzzle);
  });
  std::optional<int>& within = std::get<ChessPuzzle>(record.puzzle).within;
  inspection.check("max", [&] {
    const auto limit = number_in(text_in(puzzle, "max"), "the length", 1, mate::longest_mate);
    if (limit != usual_limit(std::get<ChessPuzzle>(record.puzzle))) within = limit;
  });
  inspection.text = concat(spell_setup(setup), within ? concat(" within ", *within, ';') : "",
                           last_operations(puzzle));
  return record;
}

void inspect_mate(const Json& puzzle, Inspection& inspection) {
  const Setup setup = mate_setup(puzzle);
  inspection.task =
      concat(color_name(setup.turn), " is to move, and to mate as quickly as can be forced.");
  inspect_en_passant(setup, inspection);
  inspect_castling(setup, inspection);
  for (const char* control :
       {"intended", "duplex", "exchanged", "setPlay", "refutations", "twins", "conditions"})
    inspection.refused.push_back(control);
  if (flag_in(puzzle, "first")) inspection.refused.push_back("tries");
  pose_mate(puzzle, inspection);
}

std::pair<Record, Question> ask_mate(const Json& puzzle) {
  const bool first = flag_in(puzzle, "first");
  return {checked(puzzle, pose_mate),
          {.aim = Question::Aim::shortest_mate,
           .tree = flag_in(puzzle, "tree"),
           .tries = flag_in(puzzle, "tries") && !first,
           .first = first,
           .looks_further = true}};
}

Answer verdict_on(const Audit& audit) {
  const ChessAnswer& answer = *audit.chess();
  const std::string_view side = color_name(answer.part.setup.turn);
  if (answer.sign >= problem::Sign::mate)
    return {concat(side, " is ", answer.sign == problem::Sign::mate ? "checkmated" : "stalemated"),
            Tone::bad, concat(side, " has no legal move.")};
  if (audit.shortage) return {"Undecided", Tone::undecided, summary(audit)};
  const std::string length =
      concat(answer.is_shortest() ? "in " : "within ", mate_length(answer.shown().plies));
  if (answer.is_mated()) return {concat(side, " is mated ", length), Tone::good, summary(audit)};
  if (!audit.length)
    return {answer.solution.never ? "No mate"
                                  : concat("No mate in ", mate_length(answer.solution.none_within)),
            audit.has(Verdict::confirmed) ? Tone::good : Tone::bad, summary(audit)};
  if (answer.options.first)
    return {"Mate " + length, Tone::plain,
            concat(side, " mates by ", spell(answer.keys.front()), ". Other keys",
                   answer.is_shortest() ? "" : " and quicker mates", " were not sought.")};
  if (answer.keys.size() == 1) return {"Mate " + length, Tone::good, summary(audit)};
  // Several keys are no flaw in a record that says so, as a game's does.
  const Claims& claims = std::get<ChessPuzzle>(audit.record->puzzle).claims;
  const bool are_meant = claims.count.value_or(claims.keys.size()) == answer.keys.size();
  return {concat("Mate ", length, ", ", answer.keys.size(), " keys"),
          are_meant ? Tone::good : Tone::several, summary(audit)};
}

void send_mate(const Request& request, const Audit& audit) {
  Answer answer = verdict_on(audit);
  answer.add_claim(audit);
  add_play(audit, answer);
  answer.send(request);
}

void solve_mate(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return bound > 1 ? concat("There is no mate in ", bound - 1, " or fewer.") : "";
  };
  auto posed = ask_mate(request.puzzle());
  posed.second.themes = true;
  // With such a claim both sides' mates are sought, and a bound could be of either.
  const bool asks_both = std::get<ChessPuzzle>(posed.first.puzzle).stated_mate().value_or(1) <= 0;
  request.examine(posed, asks_both ? nullptr : +proved, [&](const Audit& audit) {
    // As in a problem's report, a short mate gets all its variations unasked.
    constexpr int longest_in_full = 3;
    const bool is_short = audit.length && *audit.length <= longest_in_full;
    if (!is_short || posed.second.first || std::exchange(posed.second.tree, true))
      return send_mate(request, audit);
    const Audit in_full = request.session.solve(posed.first, posed.second).at(0);
    send_mate(request, in_full.shortage ? audit : in_full);
  });
}

Diagram mate_diagram(const Request& request) {
  const Setup setup = mate_setup(request.puzzle());
  return {setup, {}, Color::white, setup.turn, flag_in(request.puzzle(), "first")};
}

}  // namespace

std::optional<int> own_limit(const Json& puzzle) {
  Inspection ignored;
  return std::get<ChessPuzzle>(pose_mate(puzzle, ignored).puzzle).within;
}

Json mate_fields(const Record& record, std::optional<int> within) {
  ChessPuzzle puzzle = std::get<ChessPuzzle>(record.puzzle);
  // The user's own limit gives way only where it could not settle the stated length.
  if (!puzzle.within && (!puzzle.has_stipulation() || within > usual_limit(puzzle)))
    puzzle.within = within;
  validate(puzzle.problem);
  Setup setup = puzzle.problem.diagram;
  const std::array<bool, 4> possible = possible_castling(setup);
  for (std::size_t right = 0; right < 4; ++right)
    setup.castling[right] = setup.castling[right] && possible[right];
  const std::vector<Square> squares = possible_en_passant(setup);
  if (std::find(squares.begin(), squares.end(), setup.en_passant) == squares.end())
    setup.en_passant.reset();
  Json fields = fields_of(setup);
  fields["question"] = "mate";
  fields["max"] = concat(puzzle.within.value_or(usual_limit(puzzle)));
  if (puzzle.options.refutations > 0) fields["tries"] = true;
  // A range of lengths has no opcode, and comes from a theme such as mateIn5.
  fields["claims"] = claims_text(puzzle, puzzle.has_stipulation(),
                                 puzzle.claims.fewest_moves ? record.themes : "");
  return fields;
}

const Kind mate_kind{"mate",
                     inspect_mate,
                     on<mate_diagram, draw_diagram>,
                     solve_mate,
                     on<mate_diagram, follow_diagram>,
                     on<mate_diagram, judge_diagram>,
                     ask_mate};

}  // namespace mansuba::wasm
