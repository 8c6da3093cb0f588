#include <utility>

#include "contest/jocdesah.hpp"
#include "read/format.hpp"
#include "walk/symbols.hpp"

namespace mansuba::read {
namespace {

/// Adds a row, and checks the tolls of its kinds while its line is known.
void add_row(const WordReader& words, std::string_view row, const WalkSettings& settings,
             WalkPuzzle& puzzle) {
  try {
    puzzle.grid.add_row(row);
  } catch (const InputError& error) {
    words.fail(error.what());
  }
  for (const char kind : puzzle.grid.symbols()) {
    if (!walk::is_kind(kind) || puzzle.rules.tolls.contains(kind)) continue;
    if (!settings.toll)
      throw InputError(concat("unknown letter '", kind, "': it has no toll"), words.line())
          .advising("give --toll or --default-toll");
    puzzle.rules.tolls[kind] = *settings.toll;
  }
  puzzle.is_cut_short = puzzle.grid_bytes() > settings.memory_bytes;
}

Reader finish(const WordReader& words, const WalkSettings& settings, WalkPuzzle puzzle,
              Origin origin) {
  if (!puzzle.is_cut_short && settings.needs_ends)
    contest::require_king_and_queen(words, puzzle.grid);
  return [only = std::optional(entry_of({std::move(origin), std::move(puzzle)}))]() mutable {
    return std::exchange(only, std::nullopt);
  };
}

// Digits are kinds too, so a first line of digits is a header only where it cannot be a row.
bool has_jocdesah_header(const Preview& preview) {
  const auto width = [](const std::string& line) {
    return line.size() - std::count_if(line.begin(), line.end(), is_blank);
  };
  const auto is_like_first = [&](const std::string& line) {
    return width(line) == width(preview[0]);
  };
  const auto first = split_words(preview[0]);
  if (first.size() > 2 || !std::all_of(first.begin(), first.end(), parse_integer)) return false;
  if (preview.size() <= 2) return preview.size() == 1 || all_digits(preview[1]);
  const bool has_size = first.size() == 2 || parse_integer(preview[1]).has_value();
  if (!has_size) return width(preview[0]) == 1 && width(preview[1]) > 1;
  // "2 2" above two rows of two is a whole header, though it has the width of a row.
  const bool is_square_of_two =
      first.size() == 2 && first[1] == "2" && preview.size() == 3 && !contains(preview[1], ' ');
  return is_square_of_two || !std::all_of(preview.begin(), preview.begin() + 3, is_like_first);
}

}  // namespace

// A plain grid and a JocDeSah file can differ as late as the fourth line, so neither has sure
// evidence until that has been read.
Evidence shows_grid(const Preview& preview, Subject /*subject*/) {
  return preview.size() < 4 ? preview.size() : 0;
}

Evidence shows_jocdesah(const Preview& preview, Subject subject) {
  if (subject == Subject::walk)
    return has_jocdesah_header(preview) ? shows_grid(preview, subject) : std::nullopt;
  // It starts with two numbers, and the other contest problems with one.
  const std::string start = concat(preview.front(), ' ', preview.size() > 1 ? preview[1] : "");
  const auto words = split_words(start);
  return words.size() > 1 && all_digits(words[0]) && all_digits(words[1]) ? Evidence(0)
                                                                          : std::nullopt;
}

Reader open_jocdesah(LineReader& lines, const Preview& /*preview*/, const ReadOptions& options) {
  const WalkSettings& settings = options.walk;
  WordReader words(lines);
  WalkPuzzle puzzle{.grid = {}, .rules = settings.rules, .has_header = true};
  const int size = contest::read_jocdesah_rows(words, [&](std::string_view row, int /*size*/) {
                     add_row(words, row, settings, puzzle);
                     return !puzzle.is_cut_short;
                   }).size;
  Origin origin{.line = 1};
  if (puzzle.grid.columns() != size) {
    origin.warnings.push_back(concat("the size is ", size, ", but the rows have ",
                                     count_of(puzzle.grid.columns(), "cell")));
  }
  return finish(words, settings, std::move(puzzle), std::move(origin));
}

Reader open_grid(LineReader& lines, const Preview& /*preview*/, const ReadOptions& options) {
  const WalkSettings& settings = options.walk;
  WordReader words(lines);
  WalkPuzzle puzzle{{}, settings.rules};
  while (!puzzle.is_cut_short && !words.at_end())
    add_row(words, words.row("a row"), settings, puzzle);
  return finish(words, settings, std::move(puzzle), {.line = 1});
}

}  // namespace mansuba::read
