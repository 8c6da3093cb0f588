#include "mansuba/tour_notation.hpp"
#include "tour/squares.hpp"
#include "write/parts.hpp"

namespace mansuba {
namespace write {
namespace {

/// A number is the first move that stops on the square, and * marks a target.
std::string draw_tour(const tour::Puzzle& puzzle, const tour::Route& route, const Style& style) {
  return draw_board(
             puzzle.files, puzzle.ranks, style,
             [&](tour::Square square) {
               const bool is_target = std::find(puzzle.targets.begin(), puzzle.targets.end(),
                                                square) != puzzle.targets.end();
               const Piece piece = piece_on(puzzle, square);
               const auto stop =
                   std::find_if(route.begin(), route.end(),
                                [&](const tour::Move& move) { return move.to == square; });
               const bool is_mover = piece.role != Role::none && piece.color == Color::white;
               const char mark = is_target ? '*' : ' ';
               if (stop == route.end() || is_mover) {
                 const std::string cell = fmt::format("{:>2}{}", tour::letters_of(piece), mark);
                 return is_mover ? style.solution(cell) : is_target ? style.target(cell) : cell;
               }
               return style.solution(
                   fmt::format("{:>2}{}", stop - route.begin() + 1,
                               piece.role != Role::none ? tour::letters_of(piece)[0] : mark)
                       .substr(0, 3));
             }) +
         legend_lines(placement_of(puzzle));
}

}  // namespace

std::string tour_summary(const Audit& audit) {
  const tour::Result& result = audit.tour()->result;
  if (result.status == Status::none) return fmt::format("No tour: {}.", result.reason);
  const std::string length = result.solution ? count_of(result.solution->size(), "move") : "";
  if (result.shortage) {
    return fmt::format("{} Proved: no route is shorter than {}.{}",
                       undecided_sentence(*result.shortage), count_of(result.lower_bound, "move"),
                       result.solution ? " The best found has " + length + '.' : "");
  }
  if (!result.count) return fmt::format("The shortest route has {}.", length);
  if (*result.count == 1)
    return fmt::format("The shortest route has {}, and there is 1 such route.", length);
  return fmt::format("The shortest route has {}, and there are {} such routes.", length,
                     result.exact_count);
}

void write_tour_text(const Audit& audit, const Writer& writer, const Sink& sink) {
  const tour::Puzzle& puzzle = std::get<TourPuzzle>(audit.record->puzzle).puzzle;
  const auto& [result, limit, routes] = *audit.tour();
  const Style& style = writer.style;
  const tour::Route best = result.solution.value_or(tour::Route{});
  sink(concat(heading(audit.record->origin, style), draw_tour(puzzle, best, style),
              task_sentence(puzzle), '\n', style.strong(summary(audit)), '\n'));
  if (routes.empty() && !best.empty()) sink(join(to_san(puzzle, best), " ") + '\n');
  for (const std::string& route : routes) sink(route + '\n');
  if (!routes.empty() && routes.size() == limit && result.count != limit)
    sink("The list stops at its limit.\n");
  if (audit.claim) sink(claim_sentence(audit, style) + '\n');
  sink(audit.attempt ? style.strong(attempt_sentence(audit)) + "\n\n" : "\n");
}

}  // namespace write

std::string task_sentence(const tour::Puzzle& puzzle) {
  std::vector<std::string> parts;
  const tour::Rules rules = tour::rules_named(puzzle.rules);
  if (rules.changes_board || !puzzle.targets.empty())
    parts.push_back(concat(rules.task, puzzle.ordered ? " in order" : ""));
  if (puzzle.end) parts.push_back("end on " + name_of(*puzzle.end));
  if (puzzle.end_beside) parts.push_back("end next to " + describe(puzzle, *puzzle.end_beside));
  if (puzzle.avoid_attacked) parts.emplace_back("never stop on an attacked square");
  return "White is to " + join(parts, ", and ") + '.';
}

}  // namespace mansuba
