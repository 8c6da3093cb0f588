#include <algorithm>

#include "mansuba/notation.hpp"
#include "notation/tour.hpp"
#include "write/fields.hpp"

namespace mansuba {
namespace write {
namespace {

using notation::Operation;
using Operations = std::vector<Operation>;

void set(Operations& operations, Operation operation) {
  std::erase_if(operations,
                [&operation](const Operation& other) { return other.opcode == operation.opcode; });
  operations.push_back(std::move(operation));
}

Operation moves(const char* opcode, const problem::Line& steps) {
  Operation operation{opcode, {}};
  for (const problem::Step& step : steps) operation.operands.push_back(spell(step));
  // The standard has a set of moves in ASCII order.
  if (operation.opcode == "bm") std::sort(operation.operands.begin(), operation.operands.end());
  return operation;
}

void add_stipulation(const ChessPuzzle& puzzle, Operations& operations) {
  const problem::Problem& composed = puzzle.problem;
  const std::optional<int> mate = puzzle.stated_mate();
  const bool is_stip = puzzle.wording == ChessPuzzle::Wording::stip && mate.value_or(1) > 0;
  const bool is_help = is_helped(composed.stipulation);
  if (mate && !is_stip && !puzzle.claims.fewest_moves)
    operations.push_back({"dm", {concat(*mate)}});
  if (puzzle.wording == ChessPuzzle::Wording::hm)
    operations.push_back({"hm", {concat(composed.stipulation.plies)}});
  const bool needs_stip = puzzle.has_stipulation() && (is_stip || !mate);
  if (needs_stip || !puzzle.marks.empty())
    operations.push_back(
        {"stip", {concat(needs_stip ? to_string(composed.stipulation) : "", puzzle.marks)}, true});
  Operation twins{"twins", {}, true};
  if (composed.zero_position) twins.operands.emplace_back("zeroposition");
  for (const problem::Twin& twin : composed.twins) twins.operands.push_back(to_string(twin));
  if (!composed.twins.empty()) operations.push_back(std::move(twins));
  if (composed.roles.size() > 1) operations.push_back({"duplex", {}});
  if (composed.roles == std::vector{Color::black} &&
      (is_help ? puzzle.wording != ChessPuzzle::Wording::hm : puzzle.is_half_duplex))
    operations.push_back({"halfduplex", {}});
  Operation conditions{"conditions", {}, true};
  for (const problem::FairyName& one : composed.conditions) conditions.operands.push_back(one.name);
  if (!composed.conditions.empty()) operations.push_back(std::move(conditions));
}

std::string epd_fields(const problem::Problem& composed, const ChessAnswer* tested,
                       Operations& operations) {
  const auto [setup, is_open] = written_diagram(composed, tested);
  if (is_open) {
    const Operation* options = find_operation(operations, "options");
    set(operations,
        {"options",
         {concat(options != nullptr ? options->operands.front() + ' ' : "", "RetroConventions")},
         true});
  }
  return spell_setup(setup);
}

/// Another program takes dm and bm as facts, so an upper bound goes in the comment.
void add_shortest_mate(const Audit& audit, Operations& operations) {
  const ChessAnswer& answer = *audit.chess();
  const std::optional<int> exact = exact_length(audit);
  const bool is_draw = answer.solution.never && answer.defeat && answer.defeat->never;
  const bool is_wrong = has_wrong_length(audit);
  if (is_wrong)
    std::erase_if(operations, [](const Operation& operation) {
      return is_one_of(operation.opcode, "dm stip");
    });
  if (is_wrong && !chess_of(audit).marks.empty())
    operations.push_back({"stip", {chess_of(audit).marks}, true});
  if (exact &&
      (!answer.options.first || answer.rejects_keys || chess_of(audit).claims.keys.empty()))
    set(operations, moves("bm", answer.keys));
  if (exact || is_draw) return set(operations, {"dm", {concat(exact.value_or(0))}});
  add_comment(operations, '0', summary(audit));
}

void add_solution(const Audit& audit, const Kept& kept, Operations& operations) {
  const ChessAnswer& answer = *audit.chess();
  if (const Verdicts verdicts = soundness_in(answer.record_verdicts))
    operations.push_back({"verdict", {names_of(verdicts, " ")}, true});
  if (answer.parts > 1 || audit.status != Verdict::solved) return;
  if (audit.claim == Verdict::confirmed && !answer.keys.empty() &&
      answer.keys.size() == chess_of(audit).claims.keys.size())
    set(operations, moves("bm", answer.keys));
  if (kept.has("bm") || kept.has("pv") || kept.has("solution")) return;
  if (!answer.keys.empty()) operations.push_back(moves("bm", answer.keys));
  if (answer.keys.empty() && answer.solution.count == 1 && !answer.main_line.empty())
    operations.push_back(moves("pv", answer.main_line));
}

/// Gives the fields that come before the operations, as does `add_tour`.
std::string add_chess(const ChessPuzzle& puzzle, const Audit* audit, const Kept& kept,
                      Operations& operations) {
  add_stipulation(puzzle, operations);
  if (puzzle.counters.halfmove_clock != 0)
    operations.push_back({"hmvc", {concat(puzzle.counters.halfmove_clock)}});
  if (puzzle.counters.move_number != 1)
    operations.push_back({"fmvn", {concat(puzzle.counters.move_number)}});
  if (const ChessAnswer* answer = audit != nullptr ? audit->chess() : nullptr) {
    if (answer->sighting) operations.push_back(moves("sm", {answer->sighting->played}));
    if (answer->options.shortest && answer->parts == 1) add_shortest_mate(*audit, operations);
    if (!answer->options.shortest) add_solution(*audit, kept, operations);
  }
  if (puzzle.claims.are_computed && !is_forced(puzzle.problem.stipulation))
    operations.push_back({"problem_format", {"1"}});
  return epd_fields(puzzle.problem, audit != nullptr ? audit->chess() : nullptr, operations);
}

std::string add_tour(const TourPuzzle& tour, const Audit* audit, Operations& operations) {
  const auto& [puzzle, par] = tour;
  for (Operation& operation : notation::operations_of(puzzle))
    operations.push_back(std::move(operation));
  const bool is_unsettled =
      audit == nullptr || (!audit->length && audit->claim == Verdict::unchecked);
  if (const std::optional<int> length = is_unsettled ? par : audit->length)
    operations.push_back({"par", {concat(*length)}});
  if (audit != nullptr && !audit->length) add_comment(operations, '0', summary(*audit));
  return notation::to_epd_fields(puzzle);
}

std::string epd_line(const Record& record, const Audit* audit) {
  const ChessAnswer* answer = audit != nullptr ? audit->chess() : nullptr;
  const auto* const chess = std::get_if<ChessPuzzle>(&record.puzzle);
  Kept kept =
      chess != nullptr ? kept_of(record, answer, Scope::record) : Kept{.notes = record.notes};
  const Verdicts found =
      audit == nullptr
          ? 0
          : claim_verdicts & (answer != nullptr ? answer->record_verdicts : audit->verdicts);
  std::erase_if(kept.notes, [&](const Note& note) {
    return audit != nullptr &&
           (note.name == "c0" ? is_earlier_answer(note.text)
                              : note.name == "c1" && found != 0 &&
                                    is_one_of(note.text, names_of(claim_verdicts, " ")));
  });
  Operations operations = operations_of(kept.notes);
  for (Field& field : kept.fields) {
    const bool is_quoted = field.shape == Field::Shape::text ||
                           field.shape == Field::Shape::texts || field.opcode == "themes";
    operations.push_back(
        {std::string(field.opcode),
         field.opcode == "themes" ? std::vector{field.text()} : std::move(field.values),
         is_quoted});
  }
  const std::string id =
      answer != nullptr && answer->sighting ? title_of(*answer->sighting) : record.origin.id;
  if (!id.empty()) operations.push_back({"id", {id}});
  const std::string fields = chess != nullptr
                                 ? add_chess(*chess, audit, kept, operations)
                                 : add_tour(std::get<TourPuzzle>(record.puzzle), audit, operations);
  if (found != 0) add_comment(operations, '1', names_of(claim_in(found), ""));
  return fields + notation::spell_operations(operations);
}

}  // namespace

void write_epd(const Audit& audit, const Writer& /*writer*/, const Sink& sink) {
  const ChessAnswer* answer = audit.chess();
  if (answer == nullptr ||
      (answer->is_last() && answer->record_verdicts != set_of(Verdict::invalid)) ||
      answer->sighting)
    sink(epd_line(*audit.record, &audit) + '\n');
}

}  // namespace write

std::string to_epd(const Record& record) {
  if (const auto* chess = std::get_if<ChessPuzzle>(&record.puzzle))
    require_known_men(chess->problem);
  return write::epd_line(record, nullptr);
}

}  // namespace mansuba
