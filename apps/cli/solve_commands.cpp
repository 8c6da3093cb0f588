#include "cli/batch.hpp"
#include "cli/terminal.hpp"
#include "report/report.hpp"

namespace mansuba::cli {

int run_mate(const MateOptions& options) {
  return solve_all<puzzle::MateTask>(
      options.batch, {}, [&](const auto& origin, const auto& task, const Budget&) {
        const auto mates = mate::mating_moves(task.position);
        return Answer{options.batch.json ? report::mate_json(origin, mates)
                                         : report::mate_text(task, mates, output_style())};
      });
}

int run_walk(const WalkOptions& options) {
  return solve_all<puzzle::WalkTask>(
      options.batch, {}, [&](const auto& origin, const auto& task, const Budget& budget) {
        const auto result = walk::solve(task.grid, task.rules, budget);
        return Answer{options.batch.json ? report::walk_json(origin, task, result)
                                         : report::walk_text(task, result, output_style()),
                      result.status};
      });
}

int run_tour(const TourOptions& options) {
  return solve_all<puzzle::TourTask>(
      options.batch, {}, [&](const auto& origin, const auto& task, const Budget& budget) {
        const auto result = tour::solve(task.puzzle, budget);
        return Answer{options.batch.json ? report::tour_json(origin, result)
                                         : report::tour_text(task, result, output_style()),
                      result.status};
      });
}

}  // namespace mansuba::cli
