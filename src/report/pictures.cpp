#include "report/pictures.hpp"

#include "diagram/grid.hpp"
#include "report/move_text.hpp"

namespace mansuba::report {
namespace {

std::string caption(const input::Origin& origin, const std::string& summary) {
  return origin.id.empty() ? summary : concat(origin.id, ": ", summary);
}

}  // namespace

diagram::Arrow mate_arrow(Move move, std::size_t index) {
  return {board::square_at(move.from), board::square_at(move.to), static_cast<int>(index / 2 + 1),
          index % 2 == 1};
}

std::string picture(const input::Origin& origin, const audit::MateAudit& audit) {
  const mate::Result& result = audit.result;
  diagram::BoardScene scene = diagram::scene_of(audit.task.position);
  for (const Move key : result.keys) scene.arrows.push_back(mate_arrow(key, 0));
  // A line that starts with a defence is drawn as if a key had come before it.
  const std::size_t skipped = audit.is_mated() ? 1 : 0;
  for (std::size_t ply = 1; ply < audit.main_line().size() + skipped; ++ply)
    scene.arrows.push_back(mate_arrow(audit.main_line()[ply - skipped], ply));
  return draw(scene, caption(origin, mate_summary(audit)));
}

std::string picture(const input::Origin& origin, const audit::WalkAudit& audit) {
  return diagram::draw(audit.task.grid, audit.result.walk, caption(origin, walk_summary(audit)));
}

std::string picture(const input::Origin& origin, const audit::TourAudit& audit) {
  diagram::BoardScene scene = diagram::scene_of(audit.task.puzzle);
  for (const tour::Move& move : audit.result.solution.value_or(tour::Route{})) {
    scene.arrows.push_back({move.from, move.to, static_cast<int>(scene.arrows.size() + 1)});
  }
  return draw(scene, caption(origin, tour_summary(audit)));
}

Exercise exercise(const input::Origin& origin, const audit::MateAudit& audit) {
  const Position& position = audit.task.position;
  const mate::Result& result = audit.result;
  const std::string task =
      fmt::format("{} to move and mate in {}.", chess::color_name(position.turn()), result.moves);
  const std::vector<Move> cooks(result.keys.begin() + 1, result.keys.end());
  return {origin.id, draw(diagram::scene_of(position), task), task,
          san_line(position, result.solution) +
              (cooks.empty() ? "" : concat(" (also ", san_list(position, cooks, ", "), ')'))};
}

Exercise exercise(const input::Origin& origin, const audit::WalkAudit& audit) {
  const walk::Rules& rules = audit.task.rules;
  std::string kinds = audit.task.grid.symbols();
  std::erase_if(kinds, [&rules](char kind) { return !rules.tolls.contains(kind); });
  const std::string task = fmt::format(
      "Lead a king to a queen{} for the least toll. Each kind is paid once: {}.",
      rules.diagonal ? ", diagonals allowed," : "",
      join(kinds, ", ", [&rules](char kind) { return concat(kind, '=', rules.tolls.at(kind)); }));
  return {origin.id, diagram::draw(audit.task.grid, std::nullopt, task), task,
          concat(walk_summary(audit), ' ', walk_cells(*audit.result.walk))};
}

Exercise exercise(const input::Origin& origin, const audit::TourAudit& audit) {
  const tour::Puzzle& puzzle = audit.task.puzzle;
  const tour::Route& route = *audit.result.solution;
  const std::string task =
      fmt::format("{} It takes {}.", tour_task_sentence(puzzle), count_of(route.size(), "move"));
  return {origin.id, draw(diagram::scene_of(puzzle), task), task,
          route.empty() ? "No move is needed."
                        : join(notation::route_san(puzzle, route), " ", std::identity{})};
}

}  // namespace mansuba::report
