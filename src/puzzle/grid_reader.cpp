#include <algorithm>

#include "base/word_reader.hpp"
#include "puzzle/record.hpp"
#include "puzzle/tasks.hpp"
#include "walk/symbols.hpp"

namespace mansuba::puzzle {
namespace {

/// Adds the next row, and checks the tolls of its kinds while its line is known.
void read_row(WordReader& words, std::string_view what, const WalkTask::Defaults& defaults,
              WalkTask& task) {
  const std::string_view row = words.row(what);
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
  const std::string symbols =
      task.is_cut_short || !defaults.needs_ends ? "KQ" : task.grid.symbols();
  if (!contains(symbols, 'K')) words.fail("the grid has no king (K) to start from");
  if (!contains(symbols, 'Q')) words.fail("the grid has no queen (Q) to walk to");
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

// Neither counts as sure before the four lines that tell them apart have come.
Evidence shows_grid(const Preview& preview) { return preview.size() < 4 ? preview.size() : 0; }

Evidence shows_jocdesah(const Preview& preview) {
  return has_jocdesah_header(preview) ? shows_grid(preview) : std::nullopt;
}

Reader<WalkTask> open_jocdesah(LineReader& lines, const Preview& /*preview*/,
                               const WalkTask::Defaults& defaults) {
  WordReader words(lines);
  words.integer("the requirement", 1, 2);
  const auto size = words.integer("the size of the grid", 1, walk::max_side);
  WalkTask task{{}, defaults.rules};
  for (int row = 1; row <= size && !task.is_cut_short; ++row)
    read_row(words, concat("row ", row, " of ", size), defaults, task);
  if (!task.is_cut_short && !words.at_end())
    words.fail(concat("the size is ", size, ", but more follows that many rows"));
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
  while (!task.is_cut_short && !words.at_end()) read_row(words, "a row", defaults, task);
  return finish(words, defaults, std::move(task), {.line = 1});
}

}  // namespace

extern constexpr Format<WalkTask> jocdesah_format{"jocdesah", shows_jocdesah, open_jocdesah, false};
extern constexpr Format<WalkTask> grid_format{"grid", shows_grid, open_grid, false};

}  // namespace mansuba::puzzle
