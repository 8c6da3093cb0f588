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
  return [words = WordReader(lines),
          position = std::optional<Position>()]() mutable -> std::optional<Record<MateTask>> {
    if (position) {
      contest::require_petrick_end(words, *position);
      return std::nullopt;
    }
    position = contest::read_petrick_position(words);
    return single_record(MateTask{*position, 1}, {.line = 1})();
  };
}

Reader<TourTask> open_traveling_queen(LineReader& lines, const TourTask::Defaults& defaults) {
  return [&defaults, scenarios = contest::ScenarioReader(lines), given = std::size_t{0}]() mutable {
    std::optional<Record<TourTask>> record;
    const contest::Scenario* next = scenarios.next();
    if (next == nullptr) return record;
    record = {{concat("Scenario #", ++given), next->lines[0]},
              [&defaults, scenario = *next](Origin&) {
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
