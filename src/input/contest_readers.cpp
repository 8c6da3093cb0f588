#include "contest/petrick.hpp"
#include "contest/traveling_queen.hpp"
#include "input/record.hpp"
#include "input/tasks.hpp"

namespace mansuba::input {
namespace {

/// Evidence of a contest file: a count, followed on its line or the next by text that
/// `is_first_item` accepts. A count alone is weak evidence.
template <class Test>
Evidence counted_list(const Preview& preview, Test is_first_item) {
  std::string_view rest = preview.front();
  if (!parse_integer(take_word(rest))) return std::nullopt;
  if (rest.empty() && preview.size() > 1) rest = preview[1];
  return is_first_item(trim(rest)) ? 0 : preview.size();
}

Evidence shows_petrick(const Preview& preview) {
  return counted_list(preview, [](std::string_view text) {
    return is_one_of(lowercase(take_word(text)), "king queen rook bishop knight pawn");
  });
}

Evidence shows_traveling_queen(const Preview& preview) {
  return counted_list(preview,
                      [](std::string_view text) { return !text.empty() && !contains(text, '/'); });
}

Reader<MateTask> open_petrick(LineReader& lines, const Preview& /*preview*/,
                              const MateTask::Defaults& /*defaults*/) {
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

Reader<TourTask> open_traveling_queen(LineReader& lines, const Preview& /*preview*/,
                                      const TourTask::Defaults& defaults) {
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

extern constexpr Format<MateTask> petrick_format{"petrick", shows_petrick, open_petrick, false};
extern constexpr Format<TourTask> traveling_queen_format{"traveling-queen", shows_traveling_queen,
                                                         open_traveling_queen, false};

}  // namespace mansuba::input
