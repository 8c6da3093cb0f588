#include "read/typed_lines.hpp"

#include <algorithm>

#include "model/fairy_move.hpp"
#include "model/vocabulary.hpp"
#include "model/written_move.hpp"
#include "read/draft.hpp"

namespace mansuba::read {

std::optional<std::string_view> solution_in(std::string_view line) {
  const std::size_t colon = std::min(line.find(':'), line.size());
  if (is_one_of(problem::folded(line.substr(0, colon)), "solution answer key lösung решение"))
    return line.substr(std::min(colon + 1, line.size()));
  if (is_heading_of_solutions(line)) return "";
  // Without its sign, "h‡2" would be a pawn's move.
  if (contains(line, "‡") || contains(line, "≠")) {
    if (const auto phrase = whole_phrase(line); phrase && phrase->stipulation) return std::nullopt;
  }
  // Roman numerals count the solutions.
  if (const std::size_t end = line.find_first_not_of("IV");
      end > 0 && end < 4 && end + 2 < line.size() && contains(").:", line[end]) &&
      trim(line.substr(end + 1)).starts_with("1."))
    line.remove_prefix(end + 1);
  const std::string plain = replaced(std::string(line), "…", "...");
  auto words = split_words(plain, ".,;[]():/");
  std::erase_if(words, [](std::string_view word) {
    return (word.size() == 1 && is_lower(word[0])) ||
           is_one_of(lowercase(word), "but try tries threat set play zugzwang");
  });
  if (words.empty())
    return is_one_of(lowercase(line), "but zugzwang") ? std::optional(line) : std::nullopt;
  const bool is_numbered = all_digits(words.front());
  const std::string_view after(words.front().data() + words.front().size());
  const bool is_defence = is_numbered && (trim(after).starts_with("..") ||
                                          after.starts_with(".-") || after.starts_with(".–"));
  std::erase_if(words, all_digits);
  if (words.empty() || notation::find_position(line) || (!is_numbered && contains(line, ')')))
    return std::nullopt;
  const auto is_move = [is_numbered](std::string_view word) {
    return notation::looks_like_move(word) ||
           (is_numbered && (contains(word, '~') || notation::looks_like_fairy_move(word)));
  };
  const auto end = is_numbered ? words.begin() + 1 : words.end();
  return is_defence || std::all_of(words.begin(), end, is_move) ? std::optional(line)
                                                                : std::nullopt;
}

std::string with_twin_label(std::string_view line) {
  const bool has_label =
      line.size() > 3 && is_letter(line[0]) && contains(":.", line[1]) && line[2] == ' ';
  const std::string_view changes = has_label ? trim(line.substr(2)) : "";
  // "b: bKa8" lists a side's men, and "B. Rot" is a name.
  const bool is_one = changes.find_first_of("-+>=\xE2") != npos && notation::has_square(changes) &&
                      is_twin(changes);
  return is_one ? concat(line[0], ") ", changes) : std::string(line);
}

bool is_heading_of_solutions(std::string_view line) {
  return is_one_of(problem::folded(trim(line.substr(0, line.find_last_not_of(':') + 1))),
                   "solutions answers lösungen решения");
}

bool is_numbered_heading(std::string_view line) {
  const auto words = split_words(line, ".):");
  const std::size_t at =
      words.size() > 1 && is_one_of(lowercase(words[0]), "no nr problem №") ? 1 : 0;
  return !words.empty() && all_digits(words[at]) && words[at].size() < 4 &&
         !is_one_of(lowercase(words.size() > at + 1 ? words[at + 1] : ""),
                    "prize preis prix hm lob");
}

bool is_credit(std::string_view line) {
  const auto words = split_words(line, ",;.()/-");
  const bool has_initial = line.size() > 3 && is_upper(line[0]) && line[1] == '.';
  return has_initial || std::any_of(words.begin(), words.end(), [](std::string_view word) {
           return (parse_integer(word) >= 1400 && parse_integer(word) <= 2200) ||
                  is_one_of(problem::folded(word),
                            "prize preis prix приз mention commendation commended erwähnung lob "
                            "original urdruck inédit dedicated");
         });
}

}  // namespace mansuba::read
