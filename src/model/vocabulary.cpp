#include "model/vocabulary.hpp"

#include <algorithm>

#include "model/phrase.hpp"

namespace mansuba::problem {
namespace {

constexpr std::string_view fairy_words =
    "circe anticirce supercirce marscirce mirrorcirce pwc madrasi isardam maximummer minimummer "
    "andernachchess antiandernach masand einsteinchess patrouille koeko köko gridchess annanchess "
    "annan transmuted transmutedkings sentinelles sentinels take&make takeandmake eiffel "
    "monochromatic cylinder cylindric anchor-ring grasshopper grasshoppers nightrider nightriders "
    "fairy retractor retracts retract märchenschach";

bool take_any(std::string_view& word, std::string_view prefixes) {
  while (!prefixes.empty()) {
    if (take_prefix(word, take_word(prefixes))) return true;
  }
  return false;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string lower = lowercase(text);
  for (std::size_t at = 0; at + 1 < lower.size(); ++at) {
    const auto next = static_cast<unsigned char>(lower[at + 1]);
    const bool is_latin = lower[at] == '\xC3' && next < 0x9F && next != 0x97;
    const bool is_russian = lower[at] == '\xD0' && next >= 0x90 && next < 0xB0;
    if (!is_latin && !is_russian) continue;
    if (next >= 0xA0) ++lower[at];
    lower[at + 1] = static_cast<char>(next ^ 0x20);
  }
  return lower;
}

std::optional<int> number_in(std::string_view word) {
  constexpr std::array<std::string_view, 12> names{"one ein eins einem un uno una één",
                                                   "two zwei deux dos due twee",
                                                   "three drei trois tres tre drie",
                                                   "four vier quatre cuatro quattro",
                                                   "five fünf fuenf cinq cinco cinque vijf",
                                                   "six sechs seis sei zes",
                                                   "seven sieben sept",
                                                   "eight acht huit",
                                                   "nine neun neuf",
                                                   "ten zehn dix",
                                                   "eleven elf onze",
                                                   "twelve zwölf douze"};
  if (const auto number = parse_integer(word); number && word[0] != '+')
    return static_cast<int>(std::clamp<std::int64_t>(*number, -1'000'000, 1'000'000));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (is_one_of(word, names[i])) return static_cast<int>(i) + 1;
  }
  return std::nullopt;
}

std::optional<StipulationWord> stipulation_word(std::string_view word) {
  for (const std::string_view ending : {"movers", "mover", "züger", "zueger"}) {
    if (!word.ends_with(ending)) continue;
    word.remove_suffix(ending.size());
    const int moves = number_in(word).value_or(0);
    if (!word.empty() && moves <= 0) return std::nullopt;
    return StipulationWord{.goal = Goal::mate, .moves = moves};
  }
  // English and German join these parts into one word.
  StipulationWord read;
  const std::size_t size = word.size();
  read.series = take_any(word, "serienzug serien series série serie ser");
  if (is_one_of(word, "h helps aidé aide кооперативный") || take_any(word, "help hilfs hilf"))
    read.play = Play::help;
  else if (is_one_of(word, "s inverse обратный") || take_any(word, "self selbst"))
    read.play = Play::self;
  else if (is_one_of(word, "r réflexe reflexe") || take_any(word, "reflex"))
    read.play = Play::reflex;
  if (is_one_of(word,
                "mate mates checkmate checkmates matt schachmatt mat matent matto directmate мат"))
    read.goal = Goal::mate;
  if (is_one_of(word, "stalemate stalemates patt pat пат")) read.goal = Goal::stalemate;
  const bool is_whole = word.empty() ? size > 0 : read.goal || (word.size() == size && read.play);
  return is_whole ? std::optional(read) : std::nullopt;
}

const Language* language_of(std::string_view word) {
  if (word.ends_with("att") || word.ends_with("züger") ||
      is_one_of(word, "zügen zuegen lösung lösungen loesungen"))
    return &languages[1];
  return is_one_of(word, "aidé inverse coups coup blancs") ? &languages[2] : nullptr;
}

std::optional<std::string> fairy_word_in(std::string_view text) {
  for (const std::string_view word : split_words(text, ",;:.()[]|\"")) {
    if (word.size() > 2 && is_one_of(folded(word), fairy_words)) return std::string(word);
  }
  return std::nullopt;
}

}  // namespace mansuba::problem
