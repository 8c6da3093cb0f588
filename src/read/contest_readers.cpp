#include "contest/petrick.hpp"
#include "contest/traveling_queen.hpp"
#include "read/draft.hpp"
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
  const Evidence evidence = counted_list(preview, [](std::string_view text) {
    std::string row = lowercase(text);
    std::erase_if(row, is_blank);
    return row.size() == 8 && contains(row, '.') && row.find_first_not_of(".npqb") == npos;
  });
  // A grid may start with a row of digits.
  return evidence && all_digits(preview.front()) && preview.front().size() == 8 ? preview.size()
                                                                                : evidence;
}

void cut_petrick(const Input& input) {
  const auto read = [](const Position& position, const ReadOptions& options, Origin& origin) {
    Draft draft(options, origin);
    draft.place(CountedPosition{position});
    draft.puzzle().within = 1;
    return draft.finish();
  };
  contest::read_petrick(input.lines, [&](const Position& position) {
    input.give({.line = 1}, parsing(position, read));
  });
}

void cut_traveling_queen(const Input& input) {
  const auto read = [](const contest::Scenario& scenario, const ReadOptions& options, Origin&) {
    TourPuzzle tour{contest::to_puzzle(scenario)};
    apply(options.tour, tour.puzzle);
    return Record{.puzzle = std::move(tour)};
  };
  contest::read_scenarios(input.lines, [&, number = 0](const contest::Scenario& one) mutable {
    input.give({concat("Scenario #", ++number), one.lines[0]}, parsing(one, read));
  });
}

}  // namespace mansuba::read
