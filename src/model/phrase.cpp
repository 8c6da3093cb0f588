#include "model/phrase.hpp"

#include <algorithm>
#include <utility>

#include "mansuba/text.hpp"

namespace mansuba::problem {
namespace {

constexpr std::string_view fairy_words =
    "circe anticirce supercirce marscirce mirrorcirce pwc madrasi isardam maximummer minimummer "
    "andernachchess antiandernach masand einsteinchess patrouille koeko köko gridchess annanchess "
    "annan transmuted transmutedkings sentinelles sentinels take&make takeandmake eiffel "
    "monochromatic cylinder cylindric anchor-ring grasshopper grasshoppers nightrider nightriders "
    "fairy retractor retracts retract märchenschach";

/// They say nothing that the stipulation does not.
constexpr std::string_view idle_words =
    "to move moves play plays and in en within by for a the find start starts begin begins forced "
    "stipulation stip zügen zug zuge am zieht setzt und coups coup jugadas mosse zetten &";
/// A number follows them, as in "Problem #3".
constexpr std::string_view numbered_words =
    "puzzle problem game no nr number position exercise diagram chapter round board scenario test "
    "lesson level part set week page sheet";
/// Teachers put these in a title. They describe a mate, and change no rule.
constexpr std::string_view describing_words =
    "puzzles problems exercises positions of with from easy medium hard simple basic advanced "
    "smothered back rank backrank king queen rook bishop knight pawn sacrifice promotion "
    "underpromotion tactics practice homework beginner beginners training chess lichess";

struct Word {
  std::string_view names;
  std::optional<Play> play;
  std::optional<Goal> goal;
  bool series = false;
  int moves = 0;
};

constexpr std::array<Word, 15> stipulation_words{{
    {"mate mates checkmate checkmates matt schachmatt mat matto", {}, Goal::mate},
    {"stalemate stalemates patt pat", {}, Goal::stalemate},
    {"helpmate helpmates hilfsmatt", Play::help, Goal::mate},
    {"helpstalemate hilfspatt", Play::help, Goal::stalemate},
    {"selfmate selfmates selbstmatt", Play::self, Goal::mate},
    {"selfstalemate selbstpatt", Play::self, Goal::stalemate},
    {"reflexmate reflexmatt", Play::reflex, Goal::mate},
    {"h help aidé aide", Play::help, {}},
    {"s self inverse", Play::self, {}},
    {"r reflex réflexe", Play::reflex, {}},
    {"ser series serien serienzug série", {}, {}, true},
    {"serieshelpmate serienhilfsmatt", Play::help, Goal::mate, true},
    {"seriesselfmate serienselbstmatt", Play::self, Goal::mate, true},
    {"twomover zweizüger", {}, Goal::mate, false, 2},
    {"threemover dreizüger", {}, Goal::mate, false, 3},
}};

std::optional<int> number_in(std::string_view word) {
  constexpr std::array<std::string_view, 12> names{"one eins einem un uno una één",
                                                   "two zwei deux dos due twee",
                                                   "three drei trois tres tre drie",
                                                   "four vier quatre cuatro quattro",
                                                   "five fünf cinq cinco cinque vijf",
                                                   "six sechs seis sei zes",
                                                   "seven sieben sept",
                                                   "eight acht huit",
                                                   "nine neun neuf",
                                                   "ten zehn dix",
                                                   "eleven",
                                                   "twelve"};
  if (const auto number = parse_integer(word); number && word[0] != '+')
    return static_cast<int>(std::clamp<std::int64_t>(*number, -1'000'000, 1'000'000));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (is_one_of(word, names[i])) return static_cast<int>(i) + 1;
  }
  return std::nullopt;
}

bool is_solutions_word(std::string_view word) {
  return is_one_of(word, "sol sols solution solutions lösung lösungen loesungen");
}

std::optional<std::string> twin_label(std::string_view word) {
  const std::string lower = lowercase(word.substr(word.starts_with('(') ? 1 : 0));
  if (lower.size() == 2 && is_lower(lower[0]) && lower[1] == ')') return lower.substr(0, 1);
  if (is_one_of(lower, "zero zeroposition")) return "zero";
  return lower == "twin" ? std::optional<std::string>("") : std::nullopt;
}

/// Folds the words before any twin into a phrase, a clause at a time.
class PhraseReader {
 public:
  PhraseReader(Phrase& phrase, Setting setting)
      : phrase_(phrase), is_title_(setting == Setting::title) {}

  void read(std::string text) {
    for (const auto& [sign, meaning] : {std::pair{"‡", "#"},
                                        {"≠", "#"},
                                        {"½", ".5"},
                                        {"…", "..."},
                                        {" - ", ","},
                                        {" – ", ","},
                                        {" — ", ","}})
      text = replaced(std::move(text), sign, meaning);
    for (std::size_t at = 2; at + 1 < text.size(); ++at) {
      const bool ends = at + 2 == text.size() || !is_digit(text[at + 2]);
      if (text[at] == ',' && is_digit(text[at - 1]) && text[at + 1] == '5' && ends) text[at] = '.';
    }
    for (std::string_view rest = text; !rest.empty() && !is_denied_;) {
      const std::string_view clause = rest.substr(0, rest.find_first_of(",;:()[]|\"\n"));
      rest.remove_prefix(std::min(clause.size() + 1, rest.size()));
      for (const std::string_view word : split_words(clause)) read_whole_word(word);
      end_clause();
    }
    if (is_denied_) phrase_.stipulation.reset();
  }

 private:
  void read_whole_word(std::string_view written) {
    std::string word = lowercase(written);
    while (word.size() > 1 && contains(".!", word.back()) && !contains(word, "..")) word.pop_back();
    written_ = written;
    is_in_credit_ |= is_title_ && phrase_.stipulation && is_one_of(word, "by for from von par");
    if (read_word(word)) return;
    // Hyphens and underscores join the words of "mate-in-2" and of a file's name.
    if (is_letter(word[0]) && word.find_first_of("-_") != npos &&
        word.find_first_of("#=") == npos) {
      for (const std::string_view part : split_words(word, "-_")) {
        if (!read_word(part)) leave_unknown();
      }
    } else {
      leave_unknown();
    }
  }

  bool read_word(std::string_view word) {
    const std::string before = std::exchange(last_word_, word);
    if (word.find_first_of("#=") != npos) return read_signs(word, before);
    if (goal_ && read_length(word)) return true;
    if (word.starts_with("matein") && all_digits(word.substr(6))) {
      goal_ = Goal::mate;
      return is_in_words_ = read_length(word.substr(6));
    }
    if (const std::optional<int> number = number_in(word)) return read_number(*number, before);
    if (is_solutions_word(word) && number_) return phrase_.count = std::exchange(number_, {}), true;
    for (const Word& known : stipulation_words) {
      if (is_one_of(word, known.names)) return read_stipulation_word(known, before);
    }
    return read_mark(word, before) || read_mover(word) || is_one_of(word, idle_words) ||
           (word == "or" && phrase_.stipulation) ||
           (is_title_ && (is_one_of(word, numbered_words) || is_one_of(word, describing_words)));
  }

  bool read_stipulation_word(const Word& word, std::string_view before) {
    is_denied_ |=
        is_title_ &&
        is_one_of(before, "no not kein threat threatens threatening avoid avoids prevent stop");
    if ((word.play && play_) || (word.goal && goal_ && word.goal != goal_)) return false;
    if (pending_.empty()) pending_ = written_;
    play_ = word.play ? word.play : play_;
    goal_ = word.goal ? word.goal : goal_;
    series_ |= word.series;
    is_in_words_ |= word.goal.has_value();
    return word.moves == 0 || read_length(concat(word.moves));
  }

  /// "ser-h#4*", "2#", and the parts of "h # 2".
  bool read_signs(std::string_view word, std::string_view before) {
    const std::size_t sign = word.find_first_of("#=");
    std::string_view start = word.substr(0, sign);
    std::string_view length = word.substr(sign + 1);
    if (all_digits(start) && length.empty()) std::swap(start, length);
    const bool is_bare = start.empty() && word[0] == '#' && !goal_ && !play_ && !series_;
    if (is_title_ && is_bare && (is_one_of(before, numbered_words) || phrase_.stipulation))
      return all_digits(length);
    if (is_title_ && word[0] == '=') return false;
    series_ |=
        take_prefix(start, "ser-") || take_prefix(start, "ser.") || take_prefix(start, "ser");
    if (!start.empty() && (play_ || !is_one_of(start, "h s r"))) return false;
    if (!start.empty()) play_ = static_cast<Play>(std::string_view("hsr").find(start) + 1);
    goal_ = word[sign] == '#' ? Goal::mate : Goal::stalemate;
    if (pending_.empty()) pending_ = written_;
    const bool follows_text = !clause_unknown_.empty() || is_one_of(before, describing_words);
    phrase_.may_be_a_number = is_title_ && is_bare && (follows_text || number_in(length) > 30);
    return length.empty() || read_length(length);
  }

  bool read_length(std::string_view word) {
    const std::size_t marks = is_letter(word[0]) ? word.size() : word.find_last_not_of("*v") + 1;
    std::string_view length = word.substr(0, marks);
    const std::size_t range = length.find_first_of("-/+", 1);
    length = length.substr(0, range);
    const bool has_half = length.ends_with(".5");
    if (has_half || length.ends_with(".0")) length.remove_suffix(2);
    const std::optional<int> moves = number_in(length);
    if (!moves || (has_half && series_)) return false;
    Stipulation read{play_.value_or(Play::direct), *goal_, 0, series_};
    const int reply = read.play == Play::direct ? 0 : 1;
    read.plies = series_ ? *moves + reply : 2 * *moves - 1 + reply + (has_half ? 1 : 0);
    if (phrase_.stipulation.value_or(read) != read && !is_title_)
      throw InputError(concat("the record has two stipulations, ", to_string(*phrase_.stipulation),
                              " and ", to_string(read)));
    phrase_.is_range |= range != npos || phrase_.stipulation.value_or(read) != read;
    phrase_.stipulation = read;
    phrase_.is_in_words |= is_in_words_;
    phrase_.marks += word.substr(marks);
    forget_pending();
    return true;
  }

  /// A number that is no length: a count of solutions, the end of a range, or a title's own.
  bool read_number(int number, std::string_view before) {
    phrase_.is_range |= phrase_.stipulation && is_one_of(before, "or and to &");
    settle_number();
    if (is_title_ && !phrase_.stipulation) clause_unknown_.clear();
    has_year_ |= number >= 1400 && number <= 2200;
    if (number >= 0) number_ = number;
    return number >= 0;
  }

  bool read_mark(std::string_view word, std::string_view before) {
    const auto men = split_words(word, "+");
    if (men.size() == 2 && all_digits(men[0]) && all_digits(men[1])) {
      phrase_.men = {*number_in(men[0]), *number_in(men[1])};
    } else if (is_one_of(word, "duplex halfduplex half-duplex")) {
      (word == "duplex" && before != "half" ? phrase_.is_duplex : phrase_.is_half_duplex) = true;
    } else if (word == "c+" || word.find_first_not_of("*v") == npos) {
      phrase_.marks += word == "c+" ? " C+" : word;
    } else if (const auto count = contains(word, '.') ? count_in(word) : std::nullopt) {
      phrase_.count = count;
      // The 0 of "h#3 0.1.1.1.1.1" is Black's first move, which is left out.
      const auto& stated = phrase_.stipulation;
      if (!word.starts_with("0.")) return true;
      if (!stated || stated->play != Play::help || stated->series) return false;
      phrase_.stipulation->plies -= stated->plies % 2 == 0 ? 1 : 0;
    } else {
      return is_title_ && is_digit(word[0]) && word.find_first_not_of("0123456789./-") == npos;
    }
    return true;
  }

  bool read_mover(std::string_view word) {
    const bool is_white = is_one_of(word, "white weiß weiss blancs");
    if (!is_white && !is_one_of(word, "black schwarz noirs")) return false;
    const Color color = is_white ? Color::white : Color::black;
    return std::exchange(phrase_.mover, color).value_or(color) == color;
  }

  void settle_number() {
    if (number_ && !is_title_ && !phrase_.is_range) clause_unknown_.push_back(concat(*number_));
    number_.reset();
  }

  void forget_pending() {
    play_.reset();
    goal_.reset();
    series_ = is_in_words_ = false;
    pending_ = {};
  }

  void leave_unknown() {
    if (is_in_credit_) return;
    if (clause_unknown_.empty() || clause_unknown_.back() != written_)
      clause_unknown_.emplace_back(written_);
  }

  void end_clause() {
    settle_number();
    // In a title, "Mate" alone is no stipulation and no stranger either.
    const bool is_harmless = is_title_ && is_in_words_ && !play_ && !series_ && goal_ == Goal::mate;
    if (!pending_.empty() && !is_harmless) clause_unknown_.emplace_back(pending_);
    forget_pending();
    const bool is_other_clause = !phrase_.stipulation || (has_stipulation_ && has_year_);
    if (is_title_ && is_other_clause && !clause_unknown_.empty()) {
      if (!phrase_.stipulation) phrase_ = {};
    } else {
      phrase_.unknown.insert(phrase_.unknown.end(), clause_unknown_.begin(), clause_unknown_.end());
    }
    clause_unknown_.clear();
    has_stipulation_ = phrase_.stipulation.has_value();
    has_year_ = is_in_credit_ = false;
    last_word_.clear();
  }

  Phrase& phrase_;
  bool is_title_;
  /// A stipulation that still lacks its length, and its first word.
  std::optional<Play> play_;
  std::optional<Goal> goal_;
  bool series_ = false;
  bool is_in_words_ = false;
  std::string_view pending_;
  std::string_view written_;
  std::string last_word_;
  std::optional<std::uint64_t> number_;
  std::vector<std::string> clause_unknown_;
  bool has_year_ = false;
  /// As in "Mate in 2 by Morphy": the rest of the clause names somebody.
  bool is_in_credit_ = false;
  /// In an earlier clause.
  bool has_stipulation_ = false;
  /// As in "No mate in 1".
  bool is_denied_ = false;
};

/// A twin may end in its own number of solutions.
void take_count(std::vector<std::string_view> words, LabelledTwin& twin) {
  const auto bare = [](std::string_view word) {
    return lowercase(join(split_words(word, "()"), ""));
  };
  const bool has_noun = words.size() > 1 && is_solutions_word(bare(words.back()));
  const std::string number = words.empty() ? "" : bare(words[words.size() - (has_noun ? 2 : 1)]);
  if (has_noun || contains(number, '.')) twin.count = count_in(number);
  if (twin.count) words.resize(words.size() - (has_noun ? 2 : 1));
  twin.changes = join(words, " ");
}

}  // namespace

Phrase read_phrase(std::string_view text, Setting setting) {
  const std::vector<std::string_view> words = split_words(text, ",;");
  const auto is_label = [setting](std::string_view word) {
    const std::optional<std::string> label = twin_label(word);
    return label && (setting == Setting::field || is_one_of(*label, "a b") || word[0] != '(');
  };
  auto label = std::find_if(words.begin(), words.end(), [&](std::string_view word) {
    return is_label(word) && (setting == Setting::field || word.ends_with(')'));
  });
  Phrase phrase;
  PhraseReader(phrase, setting)
      .read(std::string(label == words.end() ? text : text.substr(0, label->data() - text.data())));
  while (label != words.end()) {
    const auto next = std::find_if(label + 1, words.end(), is_label);
    take_count({label + 1, next}, phrase.twins.emplace_back(LabelledTwin{*twin_label(*label)}));
    label = next;
  }
  return phrase;
}

bool starts_phrase(std::string_view word) {
  const std::string lower = lowercase(word);
  const auto names_it = [&lower](const Word& known) { return is_one_of(lower, known.names); };
  return lower.find_first_of("#=(") != npos || contains(lower, "‡") || contains(lower, "≠") ||
         twin_label(word) || is_one_of(lower, "white black duplex half-duplex stipulation") ||
         std::any_of(stipulation_words.begin(), stipulation_words.end(), names_it);
}

std::optional<std::uint64_t> count_in(std::string_view word) {
  const std::vector<std::string_view> numbers = split_words(word, ".");
  std::uint64_t product = 1;
  for (const std::string_view number : numbers) {
    const bool fits = numbers.size() == 1 ? number.size() < 19 : number.size() < 3;
    if (!all_digits(number) || !fits || product > 1'000'000'000) return std::nullopt;
    if (number != "0" || numbers.size() == 1) product *= *parse_integer(number);
  }
  return numbers.empty() ? std::nullopt : std::optional(product);
}

std::optional<std::string> fairy_word_in(std::string_view text) {
  for (const std::string_view word : split_words(text, ",;:.()[]|\"")) {
    if (word.size() > 2 && is_one_of(lowercase(word), fairy_words)) return std::string(word);
  }
  return std::nullopt;
}

}  // namespace mansuba::problem
