// Euclide's lists of proof games: a position, and on the next line its half-moves and any options.
#include <utility>

#include "read/draft.hpp"
#include "read/format.hpp"

namespace mansuba::read {
namespace {

struct ListedGame {
  std::string position{};
  std::string length{};
  /// The last paragraph before the position, and the text before that.
  std::string caption{};
  std::string heading{};

  [[nodiscard]] std::size_t size() const {
    return position.size() + length.size() + caption.size() + heading.size();
  }
};

bool is_rule(std::string_view line) {
  return line.size() > 9 && line.find_first_not_of("-=") == npos;
}

bool is_bare_position(std::string_view line) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '/'; };
  return std::count(line.begin(), line.end(), '/') == 7 &&
         std::all_of(line.begin(), line.end(), fits);
}

/// "15", or "15 - Cooked".
bool is_length(std::string_view line) {
  const std::string_view number = take_word(line);
  return all_digits(number) && number.size() < 4 && (trim(line).empty() || trim(line)[0] == '-');
}

/// In the first language whose letters they all are, and which gives each side one king.
std::string in_english_letters(std::string_view position) {
  for (const Language& language : languages) {
    std::string text(position);
    for (char& c : text) {
      if (!is_letter(c)) continue;
      const char letter = to_upper(c);
      const Role role = letter == 'P' ? Role::pawn : language.role_of(letter);
      c = role == Role::none ? '?'
                             : piece_letter({role, c == letter ? Color::white : Color::black});
    }
    const auto count = [&text](char c) { return std::count(text.begin(), text.end(), c); };
    if (count('?') == 0 && count('K') == 1 && count('k') == 1) return text;
  }
  return std::string(position);
}

Record read_listed(const ListedGame& game, const ReadOptions& options, Origin& origin) {
  origin.id = game.caption;
  if (game.length.empty())
    throw InputError("the number of half-moves is missing on the line after the position");
  if (game.position.empty())
    throw InputError(concat("there is no position on the line before ", quote(game.length)));
  Draft draft(options, origin);
  const std::string position = in_english_letters(game.position);
  draft.place(notation::split_whole_fen(position));
  std::string_view words = game.length;
  draft.stipulate(
      {problem::Play::help, problem::Goal::diagram,
       static_cast<int>(*parse_integer(take_word(words))), false, problem::Shorter::none},
      Draft::Wording::stip);
  for (const std::string_view word : split_words(words, "-,")) {
    if (is_one_of(lowercase(word), "cooked démoli duplex")) {
      draft.keep({"remark", std::string(word)});
    } else {
      draft.add_condition(is_one_of(lowercase(word), "grid grille") ? "GridChess" : word);
    }
  }
  if (!game.heading.empty()) draft.keep({"heading", game.heading});
  return draft.finish();
}

}  // namespace

/// A number under a position may also be that of the next puzzle, or the length of a mate.
Evidence shows_euclide(const Preview& preview, Subject /*subject*/) {
  const Evidence first = first_line_where(preview, is_bare_position);
  if (!first || (*first > 0 && is_length(preview[*first - 1]))) return std::nullopt;
  const std::string& position = preview[*first];
  const bool follows_rule = first_line_where(preview, is_rule).value_or(*first) < first;
  if (*first + 1 == preview.size())
    return follows_rule && in_english_letters(position) != position ? first : std::nullopt;
  std::string_view length = preview[*first + 1];
  if (!is_length(length)) return std::nullopt;
  // A side takes at most one man with a move.
  const auto men = std::count_if(position.begin(), position.end(), is_letter);
  const std::int64_t plies = *parse_integer(take_word(length));
  return plies > std::max<std::int64_t>(32 - men, 3) && (men >= 16 || follows_rule) ? first
                                                                                    : std::nullopt;
}

void cut_euclide(const Input& input) {
  ListedGame game;
  std::size_t line = 0;
  bool is_after_gap = false;
  const auto give = [&] {
    input.give({.line = line}, parsing(std::exchange(game, {}), read_listed));
  };
  while (const auto read = input.lines.next()) {
    const std::string_view text = trim(*read);
    if (text.empty() || is_rule(text)) {
      is_after_gap = true;
    } else if (is_length(text)) {
      if (game.position.empty()) line = input.lines.line();
      game.length = text;
      give();
    } else {
      if (!game.position.empty()) give();
      line = input.lines.line();
      if (is_bare_position(text)) {
        game.position = text;
        continue;
      }
      if (std::exchange(is_after_gap, false) && !game.caption.empty())
        game.heading += concat(game.heading.empty() ? "" : " ", std::exchange(game.caption, ""));
      game.caption +=
          concat(game.caption.empty() ? "" : ", ", text.substr(text.starts_with("-- ") ? 3 : 0));
      require_short(game.heading, line);
      require_short(game.caption, line);
    }
  }
  if (!game.position.empty()) give();
}

}  // namespace mansuba::read
