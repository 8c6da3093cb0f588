#include <algorithm>

#include "contest/jocdesah.hpp"
#include "input/record.hpp"
#include "input/tasks.hpp"
#include "walk/symbols.hpp"

namespace mansuba::input {
namespace {

/// Adds a row, and checks the tolls of its kinds while its line is known.
void add_row(const WordReader& words, std::string_view row, const WalkTask::Defaults& defaults,
             WalkTask& task) {
  try {
    task.grid.add_row(row);
  } catch (const InputError& error) {
    words.fail(error.what());
  }
  for (const char kind : task.grid.symbols()) {
    if (!walk::is_kind(kind) || task.rules.tolls.contains(kind)) continue;
    if (!defaults.toll)
      words.fail(
          concat("unknown letter '", kind, "': it has no toll; give --toll or --default-toll"));
    task.rules.tolls[kind] = *defaults.toll;
  }
  task.is_cut_short = task.grid_bytes() > defaults.memory_bytes;
}

Reader<WalkTask> finish(const WordReader& words, const WalkTask::Defaults& defaults, WalkTask task,
                        Origin origin) {
  if (!task.is_cut_short && defaults.needs_ends) contest::require_king_and_queen(words, task.grid);
  return single_record(std::move(task), std::move(origin));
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

// A plain grid and a JocDeSah file can differ as late as the fourth line, so neither has sure
// evidence until that has been read.
Evidence shows_grid(const Preview& preview) { return preview.size() < 4 ? preview.size() : 0; }

Evidence shows_jocdesah(const Preview& preview) {
  return has_jocdesah_header(preview) ? shows_grid(preview) : std::nullopt;
}

Reader<WalkTask> open_jocdesah(LineReader& lines, const Preview& /*preview*/,
                               const WalkTask::Defaults& defaults) {
  WordReader words(lines);
  WalkTask task{.grid = {}, .rules = defaults.rules, .has_header = true};
  const int size = contest::read_jocdesah_rows(words, [&](std::string_view row, int /*size*/) {
                     add_row(words, row, defaults, task);
                     return !task.is_cut_short;
                   }).size;
  Origin origin{.line = 1};
  if (task.grid.columns() != size) {
    origin.warnings.push_back(concat("the size is ", size, ", but the rows have ",
                                     count_of(task.grid.columns(), "cell")));
  }
  return finish(words, defaults, std::move(task), std::move(origin));
}

Reader<WalkTask> open_grid(LineReader& lines, const Preview& /*preview*/,
                           const WalkTask::Defaults& defaults) {
  WordReader words(lines);
  WalkTask task{{}, defaults.rules};
  while (!task.is_cut_short && !words.at_end()) add_row(words, words.row("a row"), defaults, task);
  return finish(words, defaults, std::move(task), {.line = 1});
}

}  // namespace

extern constexpr Format<WalkTask> jocdesah_format{"jocdesah", shows_jocdesah, open_jocdesah, false};
extern constexpr Format<WalkTask> grid_format{"grid", shows_grid, open_grid, false};

}  // namespace mansuba::input
