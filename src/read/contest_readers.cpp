#include "contest/petrick.hpp"
#include "contest/traveling_queen.hpp"
#include "read/epd_reader.hpp"
#include "read/format.hpp"

namespace mansuba::read {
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

}  // namespace

Evidence shows_petrick(const Preview& preview, Subject /*subject*/) {
  return counted_list(preview, [](std::string_view text) {
    return is_one_of(lowercase(take_word(text)), "king queen rook bishop knight pawn");
  });
}

Evidence shows_traveling_queen(const Preview& preview, Subject /*subject*/) {
  return counted_list(preview,
                      [](std::string_view text) { return !text.empty() && !contains(text, '/'); });
}

Reader open_petrick(LineReader& lines, const Preview& /*preview*/, const ReadOptions& options) {
  return [&options, words = WordReader(lines),
          position = std::optional<Position>()]() mutable -> std::optional<Entry> {
    if (position) {
      contest::require_petrick_end(words, *position);
      return std::nullopt;
    }
    position = contest::read_petrick_position(words);
    return Entry{{.line = 1}, [&options, start = *position](Origin& origin) {
                   Draft draft(options, origin);
                   draft.place(CountedPosition{start});
                   draft.puzzle().within = 1;
                   return draft.finish();
                 }};
  };
}

Reader open_traveling_queen(LineReader& lines, const Preview& /*preview*/,
                            const ReadOptions& options) {
  return [&options, scenarios = contest::ScenarioReader(lines),
          given = std::size_t{0}]() mutable -> std::optional<Entry> {
    const contest::Scenario* next = scenarios.next();
    if (next == nullptr) return std::nullopt;
    return Entry{{concat("Scenario #", ++given), next->lines[0]},
                 [&options, scenario = *next](Origin&) {
                   TourPuzzle read{contest::to_puzzle(scenario)};
                   apply(options.tour, read.puzzle);
                   return Record{.puzzle = std::move(read)};
                 }};
  };
}

}  // namespace mansuba::read
