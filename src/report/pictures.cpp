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

}  // namespace mansuba::report
