#include "report/exercise.hpp"

#include "diagram/grid.hpp"
#include "report/mate/answer_key_text.hpp"
#include "report/move_text.hpp"
#include "tour/rules/rule_set.hpp"
#include "tour/squares.hpp"

namespace mansuba::report {
namespace {

std::string tour_instruction(const tour::Puzzle& puzzle, std::size_t moves) {
  const tour::RuleSet& rules = tour::rule_set(puzzle.rules);
  std::vector<tour::Man> movers = puzzle.men;
  std::erase_if(movers, [](const tour::Man& man) { return man.piece.color == Color::black; });
  const bool has_task = rules.changing || !puzzle.targets.empty();
  std::vector<std::string> sentences{
      movers.size() == 1
          ? concat("Move only the white ", chess::role_name(movers[0].piece.role), '.')
          : "Only White moves.",
      concat(has_task ? rules.instruction : "Find the way", " in ", count_of(moves, "move"), '.')};
  if (has_task && !rules.caution.empty()) sentences.emplace_back(rules.caution);
  if (puzzle.ordered) sentences.emplace_back("Follow the numbers.");
  if (puzzle.end) sentences.push_back(concat("End on ", name_of(*puzzle.end), '.'));
  if (puzzle.end_beside)
    sentences.push_back(concat("End next to ", describe(puzzle, *puzzle.end_beside), '.'));
  const bool has_black_men = puzzle.men.size() > movers.size();
  if (has_black_men && rules.fixed) sentences.emplace_back("Take nothing.");
  if (has_black_men && rules.changing && rules.changing->refutation == nullptr)
    sentences.emplace_back("You may take black pieces too.");
  if (puzzle.avoid_attacked) sentences.emplace_back("Never stop where Black attacks.");
  return join(sentences, " ", std::identity{});
}

std::string other_routes(const tour::Result& result) {
  if (result.count == 1U) return "This is the only route that short.";
  if (!result.count || result.count_overflows) return "Any other route that short is right too.";
  return concat(count_of(*result.count - 1, "other route"), *result.count == 2 ? " is" : " are",
                " just as short, and right too.");
}

}  // namespace

std::string draw_for_mover(const Position& position, std::string_view task) {
  diagram::BoardScene scene = diagram::scene_of(position);
  scene.is_turned = position.turn() == Color::black;
  return draw(scene, task);
}

Exercise exercise(const input::Origin& origin, const audit::MateAudit& audit) {
  const Position& position = audit.task.position;
  const mate::Result& result = audit.result;
  const std::string task =
      concat(chess::color_name(position.turn()), " to move. Checkmate in ",
             count_of(result.moves, "move"), result.shortest ? "." : " or fewer.");
  std::string answer = audit.answer_key ? answer_key_text(position, *audit.answer_key) : "";
  if (!audit.answer_key || audit.answer_key->depth < result.moves)
    answer += concat("One line to the end: ", san_line(position, result.solution),
                     "\nOther ways may be right too.\n");
  return {origin.id, draw_for_mover(position, task), task, answer};
}

Exercise exercise(const input::Origin& origin, const audit::Finding& finding) {
  Exercise made = exercise(origin, finding.mate);
  made.title = title_of(finding);
  return made;
}

Exercise exercise(const input::Origin& origin, const audit::WalkAudit& audit) {
  const walk::Rules& rules = audit.task.rules;
  std::string kinds = audit.task.grid.symbols();
  std::erase_if(kinds, [&rules](char kind) { return !rules.tolls.contains(kind); });
  const std::string task = fmt::format(
      "Walk a king to a queen, {}, and pay as little as you can. You pay for each letter only "
      "once: {}.",
      rules.diagonal ? "in any direction" : "never diagonally",
      join(kinds, ", ", [&rules](char kind) { return concat(kind, '=', rules.tolls.at(kind)); }));
  return {origin.id, diagram::draw(audit.task.grid, std::nullopt, task), task,
          concat(walk_summary(audit), '\n', walk_cells(*audit.result.walk),
                 "\nAny walk with the same toll is right too.")};
}

Exercise exercise(const input::Origin& origin, const audit::TourAudit& audit) {
  const tour::Puzzle& puzzle = audit.task.puzzle;
  const tour::Route& route = *audit.result.solution;
  const std::string task = tour_instruction(puzzle, route.size());
  return {origin.id, draw(diagram::scene_of(puzzle), task), task,
          route.empty() ? "No move is needed."
                        : concat(join(notation::route_san(puzzle, route), " ", std::identity{}),
                                 '\n', other_routes(audit.result))};
}

}  // namespace mansuba::report
