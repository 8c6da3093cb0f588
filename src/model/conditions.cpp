#include "model/conditions.hpp"

#include <algorithm>

#include "model/phrase.hpp"
#include "model/vocabulary.hpp"

namespace mansuba::fairy {
namespace {

constexpr int most_words = 4;

/// A shorter start of a word, or one of these, could also be that of a condition that we lack.
bool abbreviates(std::string_view typed, std::string_view spellings) {
  if (typed.size() < 4 || is_one_of(typed, "anti black white schwarz schwarzer weiss weisser noir"))
    return false;
  const std::vector<std::string_view> words = split_words(spellings);
  return std::any_of(words.begin(), words.end(),
                     [typed](std::string_view word) { return word.starts_with(typed); });
}

/// What is left of `text` after the most words that, run together, are one of `spellings`.
std::optional<std::string_view> after_name(std::string_view text, std::string_view spellings,
                                           Names names) {
  std::optional<std::string_view> rest;
  std::string joined;
  for (int words = 0; words < most_words && !trim(text).empty(); ++words) {
    joined += problem::folded(take_word(text));
    std::erase_if(joined, [](char c) { return contains("-_.,;()", c); });
    if (is_one_of(joined, spellings) ||
        (words == 0 && names == Names::abbreviated && abbreviates(joined, spellings)))
      rest = text;
  }
  return rest;
}

/// Of those that take most words, the first.
const Condition* take_longest(std::string_view& text, Names names) {
  const Condition* found = nullptr;
  const std::string_view start = text;
  for (const Condition* condition : conditions()) {
    std::optional<std::string_view> rest = after_name(start, condition->spellings, names);
    if (rest && !condition->type_spellings.empty())
      rest = after_name(*rest, condition->type_spellings, names);
    if (!rest || rest->size() >= text.size()) continue;
    found = condition;
    text = *rest;
  }
  return found;
}

}  // namespace

std::optional<Definition> definition_in(std::string_view word) {
  if (word.size() < 3 || word[1] != '=' || !is_upper(word[0])) return std::nullopt;
  const std::optional<Role> role = role_coded(word.substr(0, 1));
  if (!role || man_of(*role) == nullptr || !man_of(*role)->betza.empty()) return std::nullopt;
  return Definition{*role, word.substr(2)};
}

const Condition* condition_named(std::string_view name) {
  for (const Condition* condition : conditions()) {
    if (condition->name == name) return condition;
  }
  return nullptr;
}

std::optional<std::string> take_condition(std::string_view& text, Names names) {
  std::string_view rest = text;
  if (std::string_view word = take_word(rest); definition_in(word)) {
    text = rest;
    return std::string(word.substr(0, word.find_last_not_of(",;") + 1));
  }
  const Condition* found = take_longest(text, names);
  return found != nullptr ? std::optional(std::string(found->name)) : std::nullopt;
}

std::vector<std::string> take_conditions(std::string_view& text, Names names) {
  std::vector<std::string> taken;
  while (std::optional<std::string> name = take_condition(text, names)) taken.push_back(*name);
  return taken;
}

std::vector<problem::FairyName> in_known_names(const std::vector<problem::FairyName>& stated) {
  std::vector<problem::FairyName> known;
  const std::string all = join(stated, " ", [](const problem::FairyName& one) { return one.name; });
  std::string_view rest = all;
  std::size_t end = 0;
  for (const problem::FairyName& entry : stated) {
    end += entry.name.size() + 1;
    bool follows_unknown = false;
    while (!(rest = trim(rest)).empty() && rest.data() < all.data() + end - 1) {
      const std::optional<std::string> name = take_condition(rest, Names::whole);
      const std::string word = name ? *name : std::string(take_word(rest));
      const auto is_same = [&word](const problem::FairyName& one) { return one.name == word; };
      if (!name && follows_unknown) {
        known.back().name += ' ' + word;
      } else if (known.size() < 1000 && std::none_of(known.begin(), known.end(), is_same) &&
                 !(is_one_of(word, "+ & , and") && !known.empty())) {
        known.push_back({word, entry.line});
        follows_unknown = !name;
      }
    }
  }
  return known;
}

std::optional<std::string> unexplained_word_in(std::string_view text, std::string_view stated,
                                               bool is_fairy) {
  constexpr std::string_view about_men =
      "fairy märchenschach féerique féeriques grasshopper grasshoppers nightrider nightriders "
      "grashüpfer nachtreiter sauterelle sauterelles";
  std::string rest;
  while (!(text = trim(text)).empty()) {
    std::string_view after = text;
    const Condition* condition = take_longest(after, Names::whole);
    // "Circe" is borne out by MirrorCirce, and "Maximummer" by BlackMaximummer.
    if (condition != nullptr && contains(stated, condition->name)) {
      text = after;
    } else if (const std::string_view word = take_word(text);
               !is_fairy ||
               !is_one_of(problem::folded(word.substr(0, word.find_first_of(",.;:"))), about_men)) {
      rest += concat(word, ' ');
    }
  }
  return problem::fairy_word_in(rest);
}

}  // namespace mansuba::fairy
