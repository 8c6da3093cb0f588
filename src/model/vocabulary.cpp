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
    "fairy retractor retracts retract märchenschach längstzüger laengstzueger kürzestzüger "
    "kamikaze marseillais andernach antiandernachchess gitterschach ohneschach "
    "beamtenschach platzwechsel checkless antichess kobul kobulkings vogtländer vogtlaender "
    "bichromatic chameleonchess back-to-back backtoback exclusivechess ultraschachzwang "
    "schachzwang "
    "grashüpfer nachtreiter sauterelle sauterelles féerique féeriques цирце мадраси";
/// Before "chess" or "Schach", or after "échecs", these name a condition too.
constexpr std::string_view fairy_chess_words =
    "einstein patrol grid chameleon functionary losing exclusive frankfurt republican provocation "
    "protean haan mars kangaroo football duellist alphabetic alphabétiques magic dynamo disparate";

bool take_any(std::string_view& word, std::string_view prefixes) {
  while (!prefixes.empty()) {
    if (take_prefix(word, take_word(prefixes))) return true;
  }
  return false;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string lower = lowercase(text);
  // A Mac may store a letter and its accent apart.
  if (contains(lower, '\xCC')) {
    for (const auto& [apart, joined] : {std::pair{"a\u0308", "ä"},
                                        {"o\u0308", "ö"},
                                        {"u\u0308", "ü"},
                                        {"e\u0301", "é"},
                                        {"е\u0308", "ё"},
                                        {"и\u0306", "й"}})
      lower = replaced(std::move(lower), apart, joined);
  }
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
  if (word == "hs" || take_any(word, "helpself hilfsselbst hilfselbst"))
    read.play = Play::helpself;
  else if (word == "semi-r" || take_any(word, "semireflex semi-reflex halbreflex"))
    read.play = Play::semi_reflex;
  else if (is_one_of(word, "h helps aidé aide кооперативный") || take_any(word, "help hilfs hilf"))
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

std::optional<Play> play_lettered(std::string_view letters) {
  if (!is_one_of(letters, "h s r hs semi-r")) return std::nullopt;
  return stipulation_word(letters)->play;
}

const Language* language_of(std::string_view word) {
  if (word.ends_with("att") || word.ends_with("züger") ||
      is_one_of(word, "zügen zuegen lösung lösungen loesungen"))
    return &languages[1];
  return is_one_of(word, "aidé inverse coups coup blancs") ? &languages[2] : nullptr;
}

std::optional<std::string> fairy_word_in(std::string_view text) {
  std::string before;
  for (const std::string_view written : split_words(text, ",;:.()[]|\"")) {
    const std::string word = folded(written);
    const bool may_be_one = word.size() > 2 && !is_digit(word.back());
    const auto is_its_name = [&word](const fairy::Condition* condition) {
      return is_same_ignoring_case(word, condition->name);
    };
    if (may_be_one &&
        (is_one_of(word, fairy_words) || word.ends_with("circe") ||
         std::any_of(fairy::conditions().begin(), fairy::conditions().end(), is_its_name)))
      return std::string(written);
    if ((is_one_of(word, "chess schach") && is_one_of(before, fairy_chess_words)) ||
        (is_one_of(before, "échecs echecs") && is_one_of(word, fairy_chess_words)))
      return concat(before, ' ', word);
    before = word;
  }
  return std::nullopt;
}

std::optional<std::string_view> other_genre_in(std::string_view text, const Stipulation& stated) {
  while (!text.empty()) {
    const std::string_view clause = text.substr(0, text.find_first_of(",;:()[]|"));
    text.remove_prefix(std::min(clause.size() + 1, text.size()));
    bool differs = false;
    const auto is_genre = [&](std::string_view word) {
      const auto genre = word.size() > 2 ? stipulation_word(folded(word)) : std::nullopt;
      differs |= genre && (genre->play.value_or(stated.play) != stated.play ||
                           (genre->series && !stated.series));
      return genre.has_value();
    };
    const std::vector<std::string_view> words = split_words(clause, "-.");
    if (std::all_of(words.begin(), words.end(), is_genre) && differs) return trim(clause);
  }
  return std::nullopt;
}

}  // namespace mansuba::problem
