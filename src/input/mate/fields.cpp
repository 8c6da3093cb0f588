#include "input/mate/fields.hpp"

#include <array>
#include <cmath>

#include "board/written_move.hpp"
#include "input/mate/claims.hpp"
#include "mansuba/mate.hpp"

namespace mansuba::input {
namespace {

/// Lichess has one theme for all mates of this length or more.
constexpr int longest_theme = 5;
/// How far to look when a row says "five or more" and its moves do not say how many.
constexpr int open_ended_limit = 8;

std::string letters_of(std::string name) {
  std::erase_if(name, [](char c) { return !is_letter(c); });
  return lowercase(name);
}

Field meaning_of(std::string_view name) {
  constexpr std::array<std::pair<Field, std::string_view>, 11> known{{
      {Field::id, "puzzleid problemid id n no nr number"},
      {Field::fen, "fen fens fenstring fencode startfen initialfen puzzlefen"},
      {Field::turn, "turn side sidetomove tomove first color colour"},
      {Field::title, "title name event description caption type category task goal"},
      {Field::themes, "themes theme tags"},
      {Field::rating, "rating"},
      {Field::length, "dm matein mate stated stipulation stip"},
      {Field::mated_in, "matedin"},
      {Field::keys, "bm key keys bestmove"},
      {Field::solution, "solution line pv answer"},
      {Field::moves, "moves"},
  }};
  for (const auto& [field, names] : known) {
    if (is_one_of(name, names)) return field;
  }
  return Field::other;
}

/// The N of a theme mateInN, 0 for the theme "mate" alone, and nothing for no mate theme.
std::optional<int> themed_length(std::string_view themes) {
  std::optional<int> length;
  const std::string lower = lowercase(themes);
  for (const std::string_view theme : split_words(lower, ",[]'")) {
    if (theme == "mate" && !length) length = 0;
    if (theme.starts_with("matein")) {
      const std::int64_t moves = parse_integer(theme.substr(6)).value_or(0);
      if (moves < 1 || moves > mate::longest_mate)
        throw InputError(concat("unknown theme ", quote(theme)));
      length = static_cast<int>(moves);
    }
  }
  return length;
}

std::optional<MateTask> read_lichess(std::span<const std::string> values, const Fields& fields,
                                     std::size_t fen, Origin& origin) {
  const std::size_t line = *fields.find(Field::moves);
  const std::optional<std::size_t> themes = fields.find(Field::themes);
  if (const std::size_t needed = std::max(line, themes.value_or(0)) + 1; values.size() < needed)
    throw InputError(
        concat("the row has ", count_of(values.size(), "column"), ", but needs ", needed));
  const std::optional<int> length = themes ? themed_length(values[*themes]) : 0;
  if (!length) return std::nullopt;
  const std::string text = contains(values[line], '-') ? values[line] : lowercase(values[line]);
  const auto moves = split_words(text);
  if (moves.size() < 2) throw InputError("the row needs two moves: the opponent's, then the key");
  MateClaims claims(notation::split_whole_fen(values[fen]), {&board::english}, origin);
  claims.play_first(moves[0]);
  claims.state_line({moves.begin() + 1, moves.end()});
  MateTask task = claims.finish();
  const auto line_length =
      static_cast<int>(std::min<std::size_t>(moves.size() / 2, mate::longest_mate));
  if (length == 0) {
    task.max_moves = themes ? line_length : std::min(line_length, task.max_moves);
  } else if (length == longest_theme) {
    task.fewest_stated_moves = longest_theme;
    task.stated_moves = line_length >= longest_theme ? line_length : mate::longest_mate;
    task.max_moves = line_length >= longest_theme ? line_length : open_ended_limit;
  } else {
    task.stated_moves = task.max_moves = *length;
  }
  return task;
}

bool starts_with_move(std::string_view text) {
  const auto words = split_words(text, ".,;");
  const auto first = std::find_if_not(words.begin(), words.end(), all_digits);
  return first != words.end() && board::looks_like_move(*first) &&
         (words.size() > 1 || first->size() > 2);
}

/// Spreadsheets and data frames write 2 as 2.0 or 2.00E+00.
std::optional<std::int64_t> whole_number(const std::string& text) {
  if (text.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !(std::abs(value) < 1e15) || value != std::floor(value)) return std::nullopt;
  return static_cast<std::int64_t>(value);
}

/// Undoes the mark that keeps a spreadsheet from running a cell.
std::string unguarded(const std::string& text) {
  return text.size() > 1 && text[0] == '\'' && contains("=+-@", text[1]) ? text.substr(1) : text;
}

MateTask with_grading(MateTask task, std::span<const std::string> values, const Fields& fields) {
  const auto value_of = [&](Field field) {
    const std::size_t place = fields.find(field).value_or(values.size());
    return place < values.size() ? values[place] : "";
  };
  const std::string rating = value_of(Field::rating);
  if (!rating.empty()) task.source.rating = whole_number(rating);
  const std::string themes = unguarded(value_of(Field::themes));
  task.source.themes = join(split_words(themes, ",[]'"), " ", std::identity{});
  return task;
}

/// A record's values, sorted by what they say.
struct Statements {
  std::vector<std::string> titles;
  std::vector<std::string> keys;
  std::string length;
  std::string proved_length;
  std::string mated_in;
  std::string solution;

  void add(Field field, const std::string& written) {
    const std::optional<std::int64_t> number = whole_number(written);
    const bool is_number = number.has_value();
    const std::string value = is_number ? concat(*number) : written;
    if (field == Field::unnamed)
      field = is_number ? Field::other : starts_with_move(value) ? Field::solution : Field::title;
    if (field == Field::turn)
      titles.push_back(is_one_of(lowercase(value), "b black") ? "Black to move" : value);
    if (field == Field::title || field == Field::themes) titles.push_back(value);
    if (field == Field::length && !is_one_of(lowercase(value), "true false yes no")) length = value;
    if (field == Field::mated_in) mated_in = value;
    if (field == Field::keys) keys.push_back(value);
    if (field == Field::moves && is_number) proved_length = value;
    if ((field == Field::solution || field == Field::moves) && !is_number && solution.empty())
      solution = value;
  }
};

}  // namespace

Fields::Fields(std::span<const std::string> names) {
  bool has_lichess_name = false;
  bool has_record_number = false;
  for (const std::string& name : names) {
    const std::string letters = letters_of(name);
    meanings.push_back(meaning_of(letters));
    has_lichess_name |= letters == "puzzleid" || letters == "themes";
    has_record_number |= letters == "record";
  }
  // Our own output has themes too, and a length in "moves".
  const bool is_our_own = has_record_number && (find(Field::keys) || find(Field::mated_in));
  is_lichess = has_lichess_name && !is_our_own && find(Field::moves);
}

std::optional<std::size_t> Fields::find(Field field) const {
  const auto found = std::find(meanings.begin(), meanings.end(), field);
  return found == meanings.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - meanings.begin());
}

std::optional<MateTask> read_fields(std::span<const std::string> values, const Fields& fields,
                                    const MateTask::Defaults& defaults, Origin& origin) {
  if (const std::size_t id = fields.find(Field::id).value_or(values.size()); id < values.size())
    origin.id = unguarded(values[id]);
  std::optional<std::size_t> fen = fields.find(Field::fen);
  if (!fen)
    fen = std::find_if(values.begin(), values.end(), notation::is_whole_fen) - values.begin();
  if (*fen >= values.size() || values[*fen].empty()) throw InputError("the record has no FEN");
  if (fields.is_lichess) {
    std::optional<MateTask> task = read_lichess(values, fields, *fen, origin);
    if (!task) return std::nullopt;
    return with_grading(std::move(*task), values, fields);
  }

  Statements stated;
  for (std::size_t i = 0; i < std::min(values.size(), fields.meanings.size()); ++i) {
    if (i == fen || values[i].empty()) continue;
    const std::size_t titles = stated.titles.size();
    stated.add(fields.meanings[i], values[i]);
    const bool is_name = fields.meanings[i] == Field::title || fields.meanings[i] == Field::unnamed;
    if (origin.id.empty() && is_name && stated.titles.size() > titles)
      origin.id = notation::without_markup(values[i]);
  }
  MateClaims claims(fen_under_titles(notation::split_whole_fen(values[*fen]), stated.titles),
                    defaults, origin);
  // Beside keys, as in our own tables, "moves" is the proved length, which supersedes a stated one.
  if (!stated.proved_length.empty() && !stated.keys.empty()) stated.length = stated.proved_length;
  // A side that is mated already leaves nothing to check.
  if (!stated.mated_in.empty()) stated.length = stated.mated_in == "0" ? "" : '-' + stated.mated_in;
  if (parse_integer(stated.length) || is_one_of(stated.length, "+ =") ||
      notation::is_stipulation(stated.length) ||
      !notation::find_stated_tasks(stated.length).empty()) {
    claims.state_stipulation(stated.length);
  } else if (!stated.length.empty()) {
    origin.warnings.push_back(
        concat("the length ", quote(stated.length), " cannot be read, so it is not checked"));
  }
  for (const std::string& title : stated.titles) claims.add_title(title);
  claims.add_title(origin.id, true);
  claims.state_keys(stated.keys);
  if (!stated.solution.empty()) claims.state_solution(stated.solution);
  return with_grading(claims.finish(), values, fields);
}

}  // namespace mansuba::input
