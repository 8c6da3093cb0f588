
#include "model/written_move.hpp"
#include "notation/fen.hpp"
#include "notation/tour.hpp"
#include "tour/squares.hpp"

namespace mansuba {
namespace notation {
namespace {

const Operation* find_either_spelling(const std::vector<Operation>& operations,
                                      std::string opcode) {
  if (const Operation* operation = find_operation(operations, opcode)) return operation;
  std::replace(opcode.begin(), opcode.end(), '-', '_');
  return find_operation(operations, opcode);
}

bool has_switch(const std::vector<Operation>& operations, const std::string& opcode) {
  const Operation* operation = find_either_spelling(operations, opcode);
  if (operation != nullptr && !operation->operands.empty())
    throw InputError(concat(opcode, " takes no value, only a semicolon"));
  return operation != nullptr;
}

}  // namespace

tour::Puzzle read_tour(std::string_view placement, const std::vector<Operation>& operations) {
  tour::Puzzle puzzle = tour::puzzle_on(parse_placement(placement));
  if (const auto* rules = find_operation(operations, "rules"))
    puzzle.rules = lowercase(only_operand(*rules));
  if (const auto* targets = find_operation(operations, "targets"))
    puzzle.targets = tour::parse_squares(join(targets->operands, " "));
  if (const auto* end = find_operation(operations, "end"))
    puzzle.end = tour::parse_square(only_operand(*end));
  if (const auto* beside = find_either_spelling(operations, "end-beside"))
    puzzle.end_beside = tour::parse_square(only_operand(*beside));
  puzzle.ordered = has_switch(operations, "ordered");
  puzzle.avoid_attacked = has_switch(operations, "avoid-attacked");
  return puzzle;
}

std::string to_epd_fields(const tour::Puzzle& puzzle) {
  return spell_placement(placement_of(puzzle)) + " w - -";
}

// The standard allows an underscore in an opcode, but no hyphen.
std::vector<Operation> operations_of(const tour::Puzzle& puzzle) {
  std::vector<Operation> operations{{"rules", {puzzle.rules}}};
  if (!puzzle.targets.empty()) {
    Operation& targets = operations.emplace_back(Operation{"targets", {}});
    for (const tour::Square target : puzzle.targets) targets.operands.push_back(name_of(target));
  }
  if (puzzle.end) operations.push_back({"end", {name_of(*puzzle.end)}});
  if (puzzle.end_beside) operations.push_back({"end_beside", {name_of(*puzzle.end_beside)}});
  if (puzzle.ordered) operations.push_back({"ordered", {}});
  if (puzzle.avoid_attacked) operations.push_back({"avoid_attacked", {}});
  return operations;
}

}  // namespace notation

namespace tour {

Square parse_square(std::string_view text) {
  const std::string lower = lowercase(trim(text));
  std::string_view rest = lower;
  const auto square = notation::take_last_square(rest, max_side);
  if (!square || !rest.empty())
    throw InputError(concat(quote(text), " is not a square, such as e4"));
  return *square;
}

std::vector<Square> parse_squares(std::string_view text) {
  std::vector<Square> squares;
  for (const std::string_view word : split_words(text, ",")) squares.push_back(parse_square(word));
  return squares;
}

Puzzle parse_epd(std::string_view line) {
  const notation::FenFields fields = notation::split_fen(line);
  std::vector<std::string> faults;
  const auto operations = notation::parse_operations(fields.rest, faults);
  if (!faults.empty()) throw InputError(faults.front());
  Puzzle puzzle = notation::read_tour(fields.placement, operations);
  validate(puzzle);
  return puzzle;
}

std::string to_epd(const Puzzle& puzzle) {
  validate(puzzle);
  return notation::to_epd_fields(puzzle) +
         notation::spell_operations(notation::operations_of(puzzle));
}

}  // namespace tour
}  // namespace mansuba
