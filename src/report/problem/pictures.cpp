#include "report/problem/pictures.hpp"

#include "problem/graph.hpp"
#include "problem/stipulation.hpp"
#include "report/problem/play_text.hpp"
#include "report/problem/words.hpp"

namespace mansuba::report {
namespace {

std::string problem_title(const input::Origin& origin, const audit::ProblemAudit& audit) {
  std::vector<std::string> parts{origin.id, join(audit.task.authors, " & ", std::identity{}),
                                 join(audit.task.sources, ", ", std::identity{}),
                                 part_heading(audit)};
  std::erase(parts, "");
  return join(parts, ", ", std::identity{});
}

}  // namespace

std::string instruction_for(const problem::Part& part) {
  using problem::Play;
  const problem::Stipulation& stipulation = part.stipulation;
  const std::string_view starter = chess::color_name(part.setup.turn);
  const std::string_view own = chess::color_name(part.role);
  const std::string_view other = chess::color_name(opponent(part.role));
  const std::string_view goal = stipulation.goal == problem::Goal::mate ? "checkmate" : "stalemate";
  const std::string moves = count_of((stipulation.plies + 1) / 2, "move");
  if (stipulation.series) {
    const std::string ending = stipulation.play == Play::direct ? concat("The last is ", goal, '.')
                               : stipulation.play == Play::help
                                   ? concat("Then ", own, " gives ", goal, " at once.")
                                   : concat("Then ", other, " has to give ", goal, '.');
    return concat(starter, " makes ",
                  count_of(static_cast<int>(moves_in(stipulation, stipulation.plies)), "move"),
                  " in a row, with no check before the last. ", ending);
  }
  if (stipulation.play == Play::direct)
    return concat(starter, " to move. Give ", goal, " in ", moves, '.');
  if (stipulation.play == Play::help)
    return concat(starter, " moves first. Both sides work together, so that ", own, " gives ", goal,
                  " in ", moves, '.');
  return concat(starter, " to move. Force ", other, " to ", goal, " you in ", moves, '.',
                stipulation.play == Play::reflex ? concat(" Whoever can ", goal, " must.") : "");
}

std::string picture(const input::Origin& origin, const audit::ProblemAudit& audit) {
  const Setup& setup = audit.part.setup;
  diagram::BoardScene scene{board::placement_of(setup), {}, setup.turn};
  for (const Move key : audit.solution.keys) scene.arrows.push_back(mate_arrow(key, 0));
  if (!audit.solution.lines.empty()) {
    chess::Board board = chess::board_of(*audit.part.position);
    const Color numbered = audit.part.stipulation.series ? setup.turn : opponent(audit.part.role);
    int number = 0;
    for (const Move move : audit.solution.lines.front()) {
      const Color mover = problem::ready_for(board, move).turn;
      number += mover == numbered || number == 0 ? 1 : 0;
      scene.arrows.push_back({board::square_at(move.from), board::square_at(move.to), number,
                              mover != audit.part.role});
      board = problem::after(board, move);
    }
  }
  const std::string title = problem_title(origin, audit);
  return draw(scene, concat(title, title.empty() ? "" : ", ", to_string(audit.part.stipulation),
                            ": ", verdict_sentence(audit)));
}

Exercise exercise(const input::Origin& origin, const audit::ProblemAudit& audit) {
  const std::string task =
      concat(instruction_for(audit.part), " (", to_string(audit.part.stipulation), ')');
  std::string answer = audit.verdict == audit::Verdict::sound ? "" : verdict_sentence(audit) + '\n';
  write_play(audit, [&answer](std::string_view text) { answer += text; }, Defences::all);
  // Where the sides help each other, the pupil is neither of them.
  const Position& position = *audit.part.position;
  return {problem_title(origin, audit),
          is_forced(audit.part.stipulation) ? draw_for_mover(position, task)
                                            : draw(diagram::scene_of(position), task),
          task, answer};
}

}  // namespace mansuba::report
