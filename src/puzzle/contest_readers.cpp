#include "contest/petrick.hpp"
#include "contest/traveling_queen.hpp"
#include "puzzle/record.hpp"
#include "puzzle/tasks.hpp"

namespace mansuba::puzzle {
namespace {

bool starts_with_count(const Preview& preview) {
  std::string_view first = preview.front();

  return parse_integer(take_word(first)).has_value();
}

Reader<MateTask> open_petrick(LineReader& lines, const MateTask::Defaults& /*defaults*/) {
  return single_record(MateTask{contest::read_petrick(lines), 1}, {.line = 1});
}

Reader<TourTask> open_traveling_queen(LineReader& lines, const TourTask::Defaults& defaults) {
  return [&defaults, scenarios = contest::read_scenarios(lines), given = std::size_t{0}]() mutable {
    std::optional<Record<TourTask>> record;
    if (given == scenarios.size()) return record;
    const contest::Scenario& scenario = scenarios[given++];
    record = {{concat("Scenario #", given), scenario.lines[0]}, [&defaults, scenario](Origin&) {
                TourTask task{contest::to_puzzle(scenario)};
                defaults.apply_to(task.puzzle);
                return task;
              }};
    return record;
  };
}

}  // namespace

extern constexpr Format<MateTask> petrick_format{"petrick", starts_with_count, open_petrick};
extern constexpr Format<TourTask> traveling_queen_format{"traveling-queen", starts_with_count,
                                                         open_traveling_queen};

}  // namespace mansuba::puzzle
