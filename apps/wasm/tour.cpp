#include "diagram/canvas.hpp"
#include "tour/referee.hpp"
#include "tour/squares.hpp"
#include "tour/validate.hpp"
#include "wasm/question.hpp"

namespace mansuba::wasm {
namespace {

Json read_tour(const Json& request, input::Origin& origin, std::size_t& count) {
  const auto name = [](const std::optional<tour::Square>& square) {
    return square ? name_of(*square) : "";
  };
  const tour::Puzzle puzzle = task_in<input::TourTask>(request, {}, origin, &count).puzzle;
  return {{"rows", rows_of({puzzle.files, puzzle.ranks, puzzle.men})},
          {"rules", puzzle.rules},
          {"targets", report::array_of(puzzle.targets, name)},
          {"end", name(puzzle.end)},
          {"endBeside", name(puzzle.end_beside)},
          {"ordered", puzzle.ordered},
          {"avoidAttacked", puzzle.avoid_attacked}};
}

void view_tour(const Json& request, Json& reply) {
  input::Origin origin;
  const tour::Puzzle puzzle = task_in<input::TourTask>(request, {}, origin).puzzle;
  diagram::BoardScene scene = diagram::scene_of(puzzle);
  note_fault(reply, [&] {
    tour::validate(puzzle);
    reply["task"] = report::tour_task_sentence(puzzle);
    tour::Referee referee(puzzle);
    const std::string played = join(request.value("played", Json::array()), " ",
                                    [](const Json& move) { return move.get<std::string>(); });
    int number = 0;
    for (const tour::Move& move : notation::follow_route(puzzle, played).route) {
      referee.play(move);
      scene = diagram::scene_of(referee.board());
      scene.arrows = {{move.from, move.to, ++number}};
      scene.marks.targets = referee.targets_left();
      scene.marks.are_numbered = false;
    }
  });
  reply["svg"] = draw(scene, request.value("title", ""));
  reply["margin"] = diagram::margin_for(puzzle.files, puzzle.ranks) / diagram::cell_size;
}

Json solve_tour(const Json& request, const Budget& budget) {
  input::Origin origin;
  const audit::TourRequest asked{{.count = request.value("count", false)}};
  const audit::TourAudit audit =
      audit::examine(task_in<input::TourTask>(request, {}, origin), asked, budget);
  Json reply = reply_for(audit, request, report::tour_summary(audit));
  reply["line"] =
      notation::route_san(audit.task.puzzle, audit.result.solution.value_or(tour::Route{}));
  return reply;
}

}  // namespace

extern constexpr Question tour_question{"tour", read_tour, view_tour, solve_tour};

}  // namespace mansuba::wasm
