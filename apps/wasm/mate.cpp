#include "wasm/chessboard.hpp"

namespace mansuba::wasm {
namespace {

int usual_limit(const ChessPuzzle& puzzle) {
  const int stated = std::abs(puzzle.stated_mate().value_or(0));
  return stated == 0 ? mate::Options{}.max_moves : std::min(stated, mate::longest_mate);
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
  const Setup setup = setup_in(puzzle);
  Record record;
  inspection.check("board", [&] {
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
  const Setup setup = setup_in(puzzle);
  inspection.task =
      concat(color_name(setup.turn), " is to move, and to mate as quickly as can be forced.");
  inspect_en_passant(setup, inspection);
  inspect_castling(setup, inspection);
  pose_mate(puzzle, inspection);
}

std::pair<Record, Question> ask_mate(const Json& puzzle) {
  return {checked(puzzle, pose_mate),
          {.aim = Question::Aim::shortest_mate,
           .first = flag_in(puzzle, "first"),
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
  return {concat("Mate ", length, ", cooked: ", answer.keys.size(), " keys"), Tone::cooked,
          summary(audit)};
}

void send_mate(const Request& request, const Audit& audit) {
  const ChessAnswer& found = *audit.chess();
  Answer answer = verdict_on(audit);
  answer.add_claim(audit);
  const std::vector<Move>& main_line = found.shown().main_line;
  if (found.is_mated()) answer.add_line(line_json(main_line));
  if (audit.length) {
    answer.length = found.solution.plies;
    answer.add_group(
        found.keys.size() > 1 ? "Keys" : "Key", array_of(found.keys, [&](const problem::Step& key) {
          const bool is_main = key.move == main_line.front();
          return choice(spell(key), line_json(is_main ? main_line : std::vector{key.move}),
                        is_main);
        }));
  }
  answer.send(request);
}

void solve_mate(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return bound > 1 ? concat("There is no mate in ", bound - 1, " or fewer.") : "";
  };
  const auto posed = ask_mate(request.puzzle());
  // With such a claim both sides' mates are sought, and a bound could be of either.
  const bool asks_both = std::get<ChessPuzzle>(posed.first.puzzle).stated_mate().value_or(1) <= 0;
  request.examine(posed, asks_both ? nullptr : +proved,
                  [&](const Audit& audit) { send_mate(request, audit); });
}

Diagram mate_diagram(const Request& request) {
  const Setup setup = setup_in(request.puzzle());
  return {setup, {}, Color::white, setup.turn, flag_in(request.puzzle(), "first")};
}

}  // namespace

Json mate_fields(const Record& record) {
  ChessPuzzle puzzle = std::get<ChessPuzzle>(record.puzzle);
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
  // A range of lengths has no opcode, and comes from a theme such as mateIn5.
  fields["claims"] = claims_text(puzzle, puzzle.has_stipulation(),
                                 puzzle.claims.fewest_moves ? record.themes : "");
  return fields;
}

const Tab mate_tab{"mate",
                   inspect_mate,
                   on<mate_diagram, draw_diagram>,
                   solve_mate,
                   on<mate_diagram, follow_diagram>,
                   on<mate_diagram, judge_diagram>,
                   ask_mate};

}  // namespace mansuba::wasm
