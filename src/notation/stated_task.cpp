#include "notation/stated_task.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"

namespace mansuba::notation {
namespace {

using Tokens = std::vector<std::string_view>;

/// Runs of letters, runs of digits and single other characters. Hyphens and underscores between
/// words, as in file names, count as blanks.
Tokens tokens_of(std::string_view text) {
  const auto kind = [](char c) { return is_digit(c) ? 1 : is_letter(c) || !is_ascii(c) ? 2 : 0; };
  Tokens tokens;
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    while (end < text.size() && kind(text[start]) != 0 && kind(text[end]) == kind(text[start]))
      ++end;
    const bool joins_words = contains("-_", text[start]) && start > 0 && kind(text[start - 1]) == 2;
    if (!is_blank(text[start]) && !joins_words) tokens.push_back(text.substr(start, end - start));
  }
  return tokens;
}

int number_in(std::string_view token) {
  constexpr std::array<std::string_view, 12> names{"one eins einem un uno una één",
                                                   "two zwei deux dos due twee",
                                                   "three drei trois tres tre drie",
                                                   "four vier quatre cuatro quattro",
                                                   "five fünf cinq cinco cinque vijf",
                                                   "six sechs seis sei zes",
                                                   "seven",
                                                   "eight",
                                                   "nine",
                                                   "ten",
                                                   "eleven",
                                                   "twelve"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (is_one_of(token, names[i])) return static_cast<int>(i) + 1;
  }
  return all_digits(token) && token.size() <= 3 ? static_cast<int>(*parse_integer(token)) : 0;
}

/// The stipulation's sign for the word before "in two".
std::optional<std::string_view> sign_for(std::string_view word, std::string_view before) {
  if (is_one_of(before, "no not kein threat threatens threatening avoid avoids prevent stop"))
    return std::nullopt;
  const bool is_mate = is_one_of(word, "mate mates checkmate checkmates matt schachmatt mat matto");
  if (is_one_of(word, "helpmate helpmates hilfsmatt aidé") || (is_mate && before == "help"))
    return "h#";
  if (is_one_of(word, "selfmate selfmates selbstmatt inverse") || (is_mate && before == "self"))
    return "s#";
  if (is_one_of(word, "reflexmate reflexmatt") || (is_mate && before == "reflex")) return "r#";
  if (is_one_of(word, "stalemate stalemates patt")) return "=";
  if (word == "helpstalemate") return "h=";
  return is_mate ? std::optional("#") : std::nullopt;
}

void find_in_words(const Tokens& tokens, std::vector<StatedTask>& tasks) {
  const auto at = [&tokens](std::size_t index) {
    return index < tokens.size() ? tokens[index] : "";
  };
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool is_theme = tokens[i] == "matein";
    if (!is_theme && !is_one_of(at(i + 1), "in en")) continue;
    const std::size_t place = i + (is_theme ? 1 : 2);
    const auto sign = sign_for(is_theme ? "mate" : tokens[i], at(i - 1));
    const int moves = number_in(at(place));
    if (!sign || moves == 0) continue;
    const bool is_glued = place + 1 < tokens.size() && at(place + 1).data() == at(place).end();
    const bool is_range =
        at(place + 1) == "+" || at(place + 1) == "or" || (is_theme && moves == 5) ||
        (number_in(at(place + 2)) == moves + 1 && is_one_of(at(place + 1), "and to & ,")) ||
        (is_glued && is_one_of(at(place + 1), "- /") && number_in(at(place + 2)) > moves);
    const bool has_half = at(place + 1) == "." && at(place + 2) == "5" && *sign != "#";
    tasks.push_back(
        {concat(*sign, moves, has_half ? ".5" : ""), *sign == "#" ? moves : 0, is_range, true});
  }
}

void find_in_signs(std::string_view text, std::vector<StatedTask>& tasks) {
  for (const std::string_view word : split_words(text, ",;:()[]|\"")) {
    if (!is_stipulation(word) || word.starts_with('=')) continue;
    if (!word.starts_with('#')) {
      tasks.push_back({std::string(word)});
      continue;
    }
    const Tokens before =
        tokens_of(text.substr(0, word.data() - text.data())
                      .substr(std::max<std::ptrdiff_t>(word.data() - text.data() - 20, 0)));
    const bool follows_word =
        !before.empty() && (is_letter(before.back()[0]) || !is_ascii(before.back()[0]));
    if (follows_word && is_one_of(before.back(),
                                  "puzzle problem game no nr number position exercise diagram "
                                  "chapter round board scenario"))
      continue;
    const int moves = number_in(tokens_of(word)[1]);
    if (moves > 0)
      tasks.push_back(
          {concat('#', moves), moves, (follows_word && before.back() != "mate") || moves > 30});
  }
}

}  // namespace

bool is_stipulation(std::string_view word) {
  const std::size_t sign = word.find_first_of("#=");
  if (sign == std::string_view::npos) return false;
  const std::string play = lowercase(word.substr(0, sign));
  const std::string_view length =
      word.substr(std::min(word.find_first_not_of("#=", sign), word.size()));
  return !length.empty() && is_digit(length[0]) &&
         length.find_first_not_of("0123456789.*v") == std::string_view::npos &&
         (play.empty() || is_one_of(play, "h s r hs hr") || contains(play, "ser-") ||
          play.starts_with("exact-") || play.starts_with("semi-"));
}

std::vector<StatedTask> find_stated_tasks(std::string_view text) {
  const std::string lower = lowercase(without_markup(text));
  std::vector<StatedTask> tasks;
  if (contains(lower, "://")) return tasks;
  if (contains(lower, "at") || contains(lower, " en ")) find_in_words(tokens_of(lower), tasks);
  if (lower.find_first_of("#=") != std::string::npos) find_in_signs(lower, tasks);
  return tasks;
}

std::string without_markup(std::string_view text) {
  std::string plain;
  bool is_after_tag = false;
  while (!text.empty()) {
    const std::size_t end =
        text.starts_with('<') && text.size() > 2 && (is_letter(text[1]) || text[1] == '/')
            ? text.substr(0, 100).find('>')
            : std::string_view::npos;
    if (end != std::string_view::npos) {
      is_after_tag = !plain.empty();
      text.remove_prefix(end + 1);
      continue;
    }
    if (is_after_tag) plain += ", ";
    is_after_tag = false;
    plain += text.front();
    text.remove_prefix(1);
  }
  return plain;
}

}  // namespace mansuba::notation
