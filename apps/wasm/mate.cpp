#include "chess/names.hpp"
#include "report/move_text.hpp"
#include "wasm/chessboard.hpp"

namespace mansuba::wasm {
namespace {

using audit::MateAudit;
using audit::Verdict;

/// Our own opcode for a limit on the length, which unlike `dm` claims nothing.
constexpr std::string_view limit_opcode = "within";

int usual_limit(const input::MateTask& task) {
  return std::min(task.stated_mated_in.value_or(task.max_moves), mate::longest_mate);
}

void inspect_castling(const Setup& setup, Inspection& inspection) {
  const std::array<bool, 4> possible = inspect_rights(setup, inspection);
  for (std::size_t right = 0; right < 4; ++right) {
    if (possible[right]) continue;
    if (!setup.castling[right]) {
      inspection.refused.push_back(concat("castling-", "KQkq"[right]));
      continue;
    }
    inspection.notes.push_back(concat(
        right < 2 ? "White" : "Black", "'s castling ", right % 2 == 0 ? "O-O" : "O-O-O",
        " is dropped: it needs the king on ", chess::square_name(chess::castlings[right].king_from),
        " and a rook on ", chess::square_name(chess::castlings[right].rook_from), '.'));
  }
}

/// "checkmated" or "stalemated", for a side to move that is.
std::optional<std::string_view> ending_of(const Position& position) {
  if (!position.legal_moves().empty()) return std::nullopt;
  return position.in_check() ? "checkmated" : "stalemated";
}

struct PosedMate {
  std::optional<input::MateTask> task;
  audit::MateRequest request{.looks_further = true};

  PosedMate(const Json& puzzle, Inspection& inspection) {
    const Setup setup = setup_in(puzzle);
    const std::string fields = epd_fields(setup);
    inspection.check("board", [&] {
      const Position checked(setup);
      task = read_own_text<input::MateTask>(concat(fields, ' ', text_in(puzzle, "claims")));
    });
    request.first = flag_in(puzzle, "first");
    inspection.check("max", [&] {
      const auto limit = number_in(text_in(puzzle, "max"), "the length", 1, mate::longest_mate);
      if (limit != (task ? usual_limit(*task) : mate::Options{}.max_moves))
        request.max_moves = static_cast<int>(limit);
    });
    inspection.text = concat(
        fields, request.max_moves ? concat(' ', limit_opcode, ' ', *request.max_moves, ';') : "",
        last_operations(puzzle));
  }
};

void inspect_mate(const Json& puzzle, Inspection& inspection) {
  const PosedMate posed(puzzle, inspection);
  const Setup setup = setup_in(puzzle);
  const std::string_view side = chess::color_name(setup.turn);
  inspection.task = concat(side, " is to move, and to mate as quickly as can be forced.");
  inspect_castling(setup, inspection);
  if (const auto ending = posed.task ? ending_of(posed.task->position) : std::nullopt)
    inspection.notes.push_back(concat(side, " is ", *ending, " already."));
}

MateAudit examine_mate(const Json& puzzle, const Budget& budget, bool for_worksheet = false) {
  Inspection inspection;
  PosedMate posed(puzzle, inspection);
  inspection.require_sound();
  posed.request.answer_key = for_worksheet;
  return audit::examine(std::move(posed.task.value()), posed.request, budget);
}

Answer verdict_on(const MateAudit& audit) {
  const mate::Result& result = audit.result;
  const Position& position = audit.task.position;
  const std::string_view side = chess::color_name(position.turn());
  const std::string summary = report::mate_summary(audit);
  if (const auto ending = ending_of(position))
    return {concat(side, " is ", *ending), Tone::bad, concat(side, " has no legal move.")};
  if (result.shortage) return {"Undecided", Tone::undecided, summary};
  const std::string_view within = audit.is_shortest() ? "in " : "within ";
  if (audit.is_mated())
    return {concat(side, " is mated ", within, audit.defeat->moves), Tone::good, summary};
  if (result.status == Status::none)
    return {result.never ? "No mate" : concat("No mate in ", result.no_mate_within), Tone::bad,
            summary};
  const std::string verdict = concat("Mate ", within, result.moves);
  if (audit.options.first)
    return {verdict, Tone::plain,
            concat(side, " mates by ", to_san(position, result.keys.front()), ". Other keys",
                   result.shortest ? "" : " and quicker mates", " were not sought.")};
  if (result.keys.size() == 1) return {verdict, Tone::good, summary};
  return {concat(verdict, ", cooked: ", result.keys.size(), " keys"), Tone::cooked, summary};
}

void add_claim(const MateAudit& audit, Answer& answer) {
  if (!audit.task.states_length() && !audit.claim) return;
  answer.summary +=
      concat(answer.summary.ends_with('.') ? " " : ". ", report::claim_sentence(audit));
  if (audit.claim == Verdict::confirmed && audit.task.states_no_mate) answer.tone = Tone::good;
  if (!audit.claim || audit.claim == Verdict::confirmed) return;
  answer.verdict += ", not as stated";
  answer.tone = Tone::bad;
}

void solve_mate(const Request& request) {
  const auto proved = [](std::int64_t bound) {
    return bound > 1 ? concat("There is no mate in ", bound - 1, " or fewer.") : "";
  };
  // With such a claim both sides' mates are sought, and a bound could be of either.
  const std::string claims = text_in(request.puzzle(), "claims");
  const bool asks_both = contains(claims, "dm -") || contains(claims, "dm 0");
  const MateAudit audit =
      examine_mate(request.puzzle(), asks_both ? request.budget : request.narrated(proved));
  Answer answer = verdict_on(audit);
  add_claim(audit, answer);
  const std::vector<Move>& main_line = audit.main_line();
  if (audit.is_mated() && !main_line.empty())
    answer.add_group("", Json::array({choice("", line_json(main_line))}));
  if (audit.length()) {
    answer.length = 2 * audit.result.moves - 1;
    const bool has_several = audit.result.keys.size() > 1;
    answer.add_group(has_several ? "Keys" : "Key", array_of(audit.result.keys, [&](Move key) {
                       const bool is_main = key == main_line.front();
                       return choice(to_san(audit.task.position, key),
                                     line_json(is_main ? main_line : std::vector{key}), is_main);
                     }));
  }
  answer.send(request);
}

Diagram mate_diagram(const Request& request) {
  const Setup setup = setup_in(request.puzzle());
  return {setup, {}, Color::white, setup.turn, flag_in(request.puzzle(), "first")};
}

Json brief_mate(const Request& request) {
  const MateAudit audit = examine_mate(request.puzzle(), request.budget);
  if (coach::decided(audit.result).status != Status::solved) return nullptr;
  return brief_json(report::exercise({}, audit).task, 2 * audit.result.moves - 1);
}

void mate_exercises(const Json& puzzle, const Budget& budget, const AddExercise& add) {
  const MateAudit audit = examine_mate(puzzle, budget, true);
  if (audit.length()) add(report::exercise({.id = text_in(puzzle, "title")}, audit));
}

std::vector<notation::Operation> claims_of(const input::MateTask& task) {
  std::vector<notation::Operation> claims;
  const auto add = [&claims](const char* opcode, std::vector<std::string> operands) {
    if (!operands.empty()) claims.push_back({opcode, std::move(operands)});
  };
  const auto names = [&task](const std::vector<Move>& moves) {
    std::vector<std::string> written;
    written.reserve(moves.size());
    for (const Move move : moves) written.push_back(to_san(task.position, move));
    return written;
  };
  // A range of lengths has no opcode, and comes from a theme such as mateIn5.
  if (task.fewest_stated_moves) {
    claims.push_back({"themes", {task.source.themes}, true});
  } else if (task.states_length()) {
    add("dm", {concat(task.stated_moves.value_or(-task.stated_mated_in.value_or(0)))});
  }
  std::vector<std::string> keys = names(task.stated_keys);
  // The first move of a stated line is a stated key too.
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  if (task.illegal_key) keys.push_back(*task.illegal_key);
  add("bm", keys);
  add("am", names(task.avoided_moves));
  std::vector<std::string> line;
  line.reserve(task.stated_line.size() + 1);
  Position position = task.position;
  for (const Move move : task.stated_line)
    line.push_back(to_san(std::exchange(position, position.after(move)), move));
  if (task.illegal_continuation) line.push_back(*task.illegal_continuation);
  if (line.size() > 1) add("pv", line);
  return claims;
}

}  // namespace

Json fields_of(const input::MateTask& task) {
  Json fields = fields_of(task.position.setup());
  fields["question"] = "mate";
  fields["claims"] = trim(notation::spell_operations(claims_of(task)));
  fields["max"] = limit_in(task.source.operations).value_or(concat(usual_limit(task)));
  return fields;
}

std::optional<std::string> limit_in(const std::vector<notation::Operation>& operations) {
  const notation::Operation* limit = notation::find_operation(operations, limit_opcode);
  return limit == nullptr ? std::nullopt : std::optional(only_operand(*limit));
}

const Question mate_question{
    "mate",
    inspect_mate,
    [](const Request& request) { return draw_diagram(mate_diagram(request), request); },
    solve_mate,
    brief_mate,
    [](const Request& request) { return follow_diagram(mate_diagram(request), request); },
    [](const Request& request) { return judge_diagram(mate_diagram(request), request); },
    mate_exercises};

}  // namespace mansuba::wasm
