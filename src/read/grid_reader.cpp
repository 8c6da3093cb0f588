#include <utility>

#include "contest/jocdesah.hpp"
#include "read/format.hpp"
#include "walk/symbols.hpp"

namespace mansuba {
namespace read {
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

void give_grid(const Input& input, const WordReader& words, WalkPuzzle puzzle, Origin origin) {
  if (!puzzle.is_cut_short && input.options.walk.needs_ends)
    contest::require_king_and_queen(words, puzzle.grid);
  input.give(std::move(origin), parsing(std::move(puzzle), [](WalkPuzzle& read, auto&, Origin&) {
               return Record{.puzzle = std::move(read)};
             }));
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

void cut_jocdesah(const Input& input) {
  WordReader words(input.lines);
  WalkPuzzle puzzle{.grid = {}, .rules = input.options.walk.rules, .has_header = true};
  const auto add = [&](std::string_view row, int /*size*/) {
    add_row(words, row, input.options.walk, puzzle);
    return !puzzle.is_cut_short;
  };
  const int size = contest::read_jocdesah_rows(words, add).size;
  Origin origin{.line = 1};
  if (puzzle.grid.columns() != size)
    origin.warnings.push_back(concat("the size is ", size, ", but the rows have ",
                                     count_of(puzzle.grid.columns(), "cell")));
  give_grid(input, words, std::move(puzzle), std::move(origin));
}

void cut_grid(const Input& input) {
  WordReader words(input.lines);
  WalkPuzzle puzzle{{}, input.options.walk.rules};
  while (!puzzle.is_cut_short && !words.at_end())
    add_row(words, words.row("a row"), input.options.walk, puzzle);
  give_grid(input, words, std::move(puzzle), {.line = 1});
}

}  // namespace read

std::map<char, std::int64_t> parse_tolls(std::string_view text) {
  std::map<char, std::int64_t> tolls;
  const auto words = split_words(text, ",;=:");
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (words[i].size() != 1 || !walk::is_kind(words[i][0]))
      throw InputError(concat("tolls are written A=1,B=3, and ", quote(words[i]),
                              " is not a kind: a digit, or a letter other than K and Q"));
    const char kind = to_upper(words[i][0]);
    const std::string_view amount = i + 1 < words.size() ? words[i + 1] : "";
    const std::int64_t toll = parse_integer(amount).value_or(-1);
    if (toll < 0 || toll > walk::max_toll)
      throw InputError(ErrorCode::out_of_range,
                       concat("the toll of ", kind, " must be a whole number from 0 to ",
                              walk::max_toll, ", not ", quote(amount)));
    if (!tolls.emplace(kind, toll).second)
      throw InputError(concat("the toll of ", kind, " is given twice"));
  }
  return tolls;
}

}  // namespace mansuba
