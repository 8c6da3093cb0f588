#include "report/problem/pictures.hpp"

#include "problem/graph.hpp"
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
  const std::string task = concat(to_string(audit.part.stipulation), ' ',
                                  count_of_men(audit.part.setup), ". ", task_sentence(audit));
  std::string answer = verdict_sentence(audit) + '\n';
  write_play(audit, [&answer](std::string_view text) { answer += text; });
  return {problem_title(origin, audit), draw(diagram::scene_of(*audit.part.position), task), task,
          answer};
}

}  // namespace mansuba::report
