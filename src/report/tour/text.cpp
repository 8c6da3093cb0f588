#include "report/board_text.hpp"
#include "report/report.hpp"
#include "tour/rules/rule_set.hpp"
#include "tour/squares.hpp"

namespace mansuba::report {
namespace {

using audit::Verdict;

/// A number is the first move that stops on the square, and * marks a target.
std::string draw_tour(const tour::Puzzle& puzzle, const tour::Route& route, const Style& style) {
  return draw_board(puzzle.files, puzzle.ranks, style, [&](tour::Square square) {
    const bool is_target =
        std::find(puzzle.targets.begin(), puzzle.targets.end(), square) != puzzle.targets.end();
    const Piece piece = piece_on(puzzle, square);
    const auto stop = std::find_if(route.begin(), route.end(),
                                   [&](const tour::Move& move) { return move.to == square; });
    const bool is_mover = piece.role != Role::none && piece.color == Color::white;
    const char mark = is_target ? '*' : ' ';
    if (stop == route.end() || is_mover) {
      const std::string cell = fmt::format(" {}{}", chess::piece_letter(piece), mark);
      return is_mover ? style.solution(cell) : is_target ? style.target(cell) : cell;
    }
    return style.solution(fmt::format("{:>2}{}", stop - route.begin() + 1,
                                      piece.role != Role::none ? chess::piece_letter(piece) : mark)
                              .substr(0, 3));
  });
}

std::string spell(const tour::Puzzle& puzzle, const tour::Route& route) {
  return join(notation::route_san(puzzle, route), " ", std::identity{});
}

}  // namespace

std::string par_sentence(const audit::TourAudit& audit, const Style& style) {
  const std::string stated = fmt::format("Stated par {}: ", *audit.task.par);
  if (!audit.claim) return stated + "not settled.";
  if (audit.claim == Verdict::confirmed) return stated + style.solution("confirmed") + '.';
  return stated + style.fault(name_of(*audit.claim)) +
         (audit.claim == Verdict::shorter ? ", there is a quicker route." : ".");
}

std::string tour_task_sentence(const tour::Puzzle& puzzle) {
  std::vector<std::string> parts;
  const tour::RuleSet& rules = tour::rule_set(puzzle.rules);
  if (rules.changing || !puzzle.targets.empty())
    parts.push_back(concat(rules.task, puzzle.ordered ? " in order" : ""));
  if (puzzle.end) parts.push_back("end on " + name_of(*puzzle.end));
  if (puzzle.end_beside) parts.push_back("end next to " + describe(puzzle, *puzzle.end_beside));
  if (puzzle.avoid_attacked) parts.emplace_back("never stop on an attacked square");
  return "White is to " + join(parts, ", and ", std::identity{}) + '.';
}

std::string tour_summary(const audit::TourAudit& audit) {
  const tour::Result& result = audit.result;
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

std::string attempt_sentence(const audit::TourAudit& audit) {
  if (audit.attempt->fault) return fmt::format("Your try fails: {}.", *audit.attempt->fault);
  const std::size_t moves = audit.attempt->route.size();
  const std::string works = fmt::format("Your try works in {}", count_of(moves, "move"));
  if (audit.excess() > 0)
    return fmt::format("{}, which is {}{} too many.", works,
                       audit.result.shortage ? "at least " : "", audit.excess());
  return works +
         (static_cast<int>(moves) == audit.result.lower_bound ? ", and none is shorter." : ".");
}

void tour_text(const input::Origin& origin, const audit::TourAudit& audit, const Style& style,
               const Sink& sink) {
  const tour::Puzzle& puzzle = audit.task.puzzle;
  const tour::Result& result = audit.result;
  std::string text =
      heading(origin, style) + draw_tour(puzzle, result.solution.value_or(tour::Route{}), style);
  text += fmt::format("{}\n{}\n", tour_task_sentence(puzzle), style.strong(tour_summary(audit)));
  if (audit.routes.empty() && result.solution && !result.solution->empty())
    text += spell(puzzle, *result.solution) + '\n';
  sink(std::exchange(text, ""));
  for (const std::string& route : audit.routes) sink(route + '\n');
  if (!audit.routes.empty() && audit.routes.size() == audit.options.list &&
      result.count != audit.routes.size())
    text += "The list stops at its limit.\n";
  if (audit.task.par) text += par_sentence(audit, style) + '\n';
  if (audit.attempt) text += style.strong(attempt_sentence(audit)) + '\n';
  sink(text + '\n');
}

extern constexpr Output<audit::TourAudit> tour_text_output{
    .name = "text", .description = "", .write = nullptr, .write_in_pieces = tour_text};

}  // namespace mansuba::report
