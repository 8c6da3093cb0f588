#include "model/phrase.hpp"

#include <algorithm>
#include <utility>

#include "model/conditions.hpp"
#include "model/genres.hpp"
#include "model/vocabulary.hpp"

namespace mansuba::problem {
namespace {

/// The size of the label that starts a word: "b)", "(B)", "b.)", Popeye's "+b)", or a whole "twin".
std::size_t label_size(std::string_view word) {
  const std::size_t letter = contains("(+", word[0]) ? 1 : 0;
  const std::size_t end =
      letter + (word.substr(std::min(letter + 1, word.size())).starts_with('.') ? 2 : 1);
  if (end < word.size() && is_letter(word[letter]) && word[end] == ')') return end + 1;
  return is_one_of(lowercase(word),
                   "twin twin: twins: zero zeroposition zeroposition: nullstellung")
             ? word.size()
             : 0;
}

/// Signs in their plain forms, and numbers without the marks that would end a clause.
std::string in_plain_signs(std::string text) {
  for (const auto& [sign, meaning] : {std::pair{"‡", "#"},
                                      {"≠", "#"},
                                      {"♯", "#"},
                                      {"½", ".5"},
                                      {"…", "..."},
                                      {"√", "v"},
                                      {" - ", ","},
                                      {" – ", ","},
                                      {" — ", ","}})
    text = replaced(std::move(text), sign, meaning);
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (!is_digit(text[at - 1])) continue;
    const std::string_view rest = std::string_view(text).substr(at);
    if (rest.starts_with(",5") && (rest.size() == 2 || !is_digit(rest[2]))) text[at] = '.';
    // "2.1;1.1" is one pattern of solutions.
    if (rest.size() > 3 && rest[0] == ';' && is_digit(rest[1]) && rest[2] == '.' && at > 1 &&
        text[at - 2] == '.')
      text[at] = '.';
    if (rest.size() > 3 && rest.starts_with(" + ") && is_digit(rest[3])) text.replace(at, 3, "+");
  }
  return text;
}

/// Folds the words before any twin into a phrase, a clause at a time.
class PhraseReader {
 public:
  PhraseReader(Phrase& phrase, Setting setting)
      : phrase_(phrase), is_title_(setting == Setting::title) {}

  void read(const std::string& text) {
    for (std::string_view rest = text; !rest.empty() && !is_denied_;) {
      const std::string_view clause = rest.substr(0, rest.find_first_of(",;:()[]|\"\n"));
      rest.remove_prefix(std::min(clause.size() + 1, rest.size()));
      read_clause(split_words(clause));
      end_clause();
    }
    if (is_denied_) phrase_.stipulation.reset();
  }

 private:
  void read_clause(const std::vector<std::string_view>& written) {
    std::vector<std::string> words;
    for (const std::string_view one : written) {
      std::string& word = words.emplace_back(folded(one));
      while (word.size() > 1 && contains(".!", word.back()) && !contains(word, ".."))
        word.pop_back();
    }
    for (std::size_t at = 0; at < words.size();) {
      const auto rest = std::span(words).subspan(at);
      std::optional<GenreWords> genre =
          proof_game_in(rest, is_title_ ? Setting::title : Setting::field);
      // In a title, "White to play and win" is said of any tactic.
      if (!genre && at == 0 && !is_title_ && !phrase_.stipulation) genre = study_in(rest);
      if (!genre) {
        read_whole_word(written[at], words[at]);
        ++at;
        continue;
      }
      stipulate(genre->stipulation);
      phrase_.is_in_words |= is_study(genre->stipulation) && rest.front().size() > 1;
      at += genre->count;
    }
  }

  void read_whole_word(std::string_view written, const std::string& word) {
    written_ = written;
    is_in_credit_ |= is_title_ && phrase_.stipulation && is_one_of(word, "by for from von par");
    if (read_word(word)) return;
    // Hyphens and underscores join the words of "mate-in-2", "2-mover" and a file's name.
    if (word[0] != '-' && word.find_first_of("-_") != npos && word.find_first_of("#=") == npos) {
      for (const std::string_view part : split_words(word, "-_")) {
        if (!read_word(part)) leave_unknown();
      }
    } else {
      leave_unknown();
    }
  }

  bool read_word(std::string_view word) {
    const std::string before = std::exchange(last_word_, word);
    if (before == "half" && !half_.empty() && word != "duplex") clause_unknown_.emplace_back(half_);
    half_ = {};
    if (const Language* language = language_of(word)) phrase_.language = language;
    if (word.find_first_of("#=") != npos) return read_signs(word, before);
    if (word == "~1" && !goal_) goal_ = Goal::any;
    if (goal_ == Goal::any) return read_length("1");
    // In French the mate may go without saying: "aidé en 2".
    if (play_ && !goal_ && before == "en" && number_in(word)) goal_ = Goal::mate;
    if (goal_ && read_length(word)) return true;
    if (word.starts_with("matein") && all_digits(word.substr(6))) {
      goal_ = Goal::mate;
      return is_in_words_ = read_length(word.substr(6));
    }
    if (read_half(word, before) || read_mark(word, before)) return true;
    if (const std::optional<int> number = number_in(word)) return read_number(*number, before);
    if (is_one_of(word, solutions_words) && number_) return set_count(*std::exchange(number_, {}));
    if (const auto known = stipulation_word(word)) return read_stipulation_word(*known, before);
    return read_mover(word, before) || is_one_of(word, idle_words) ||
           is_one_of(word, moves_words) || (word == "or" && phrase_.stipulation) ||
           (is_title_ && (is_one_of(word, numbered_words) || is_one_of(word, describing_words)));
  }

  bool read_stipulation_word(const StipulationWord& word, std::string_view before) {
    is_denied_ |=
        is_title_ &&
        is_one_of(before, "no not kein threat threatens threatening avoid avoids prevent stop");
    if (read_afterword(word)) return true;
    const bool is_length =
        word.moves > 0 || last_word_.starts_with("mover") || last_word_ == "züger";
    if (play_ == Play::help && word.play == Play::self) {
      play_.reset();
      return read_stipulation_word({Play::helpself, word.goal, word.series}, before);
    }
    if ((word.play && play_) || (word.goal && goal_ && word.goal != goal_ && !is_length))
      return false;
    if (pending_.empty()) pending_ = written_;
    play_ = word.play ? word.play : play_;
    goal_ = word.goal && !(is_length && goal_) ? word.goal : goal_;
    series_ |= word.series;
    is_in_words_ |= word.goal.has_value();
    if (word.moves > 0) return read_length(concat(word.moves));
    // The length may come first, as in "in 2 Zügen matt" and "2-mover".
    const bool follows_length =
        word.goal && number_ && (is_length || is_one_of(before, moves_words));
    if (!follows_length) return true;
    clause_unknown_.insert(clause_unknown_.begin(), before_number_.begin(), before_number_.end());
    return read_length(concat(*std::exchange(number_, {})));
  }

  /// The kind of play may also come last, as in "2# aidé" and "mat en 2 coups aidé".
  bool read_afterword(const StipulationWord& word) {
    std::optional<Stipulation>& stated = phrase_.stipulation;
    if (!stated || !word.play || word.goal || word.series || stated->play != Play::direct ||
        !is_one_of(last_word_, "aidé aide inverse réflexe"))
      return false;
    stated->play = *word.play;
    ++stated->plies;
    return true;
  }

  /// "2 1/2", "two and a half", "deux coups et demi", and the start of "half duplex".
  bool read_half(std::string_view word, std::string_view before) {
    const bool adds = is_one_of(word, "1/2 .5") || (word == "half" && before == "a") ||
                      (word == "demi" && before == "et");
    if (!adds && word == "half") half_ = written_;
    std::optional<Stipulation>& stated = phrase_.stipulation;
    if (!adds || !stated || !is_helped(*stated) || stated->series || stated->plies % 2 != 0)
      return !half_.empty();
    ++stated->plies;
    return true;
  }

  bool set_count(std::uint64_t count) {
    if (phrase_.count.value_or(count) != count)
      throw InputError(
          concat("the record counts both ", *phrase_.count, " and ", count, " solutions"));
    phrase_.count = count;
    return true;
  }

  /// "ser-h#4*", "sh#4", "2#", "h2#", and the parts of "h # 2".
  bool read_signs(std::string_view word, std::string_view before) {
    const std::size_t sign = word.find_first_of("#=");
    std::string_view start = word.substr(0, sign);
    std::string_view length = word.substr(sign + 1);
    std::string_view marks;
    if (const std::size_t digit = start.find_first_of("0123456789"); digit != npos) {
      marks = std::exchange(length, start.substr(digit));
      start = start.substr(0, digit);
    }
    if (marks.find_first_not_of("*v") != npos) return false;
    phrase_.marks += marks;
    const bool is_bare = start.empty() && word[0] == '#' && !goal_ && !play_ && !series_;
    if (is_title_ && is_bare && (is_one_of(before, numbered_words) || phrase_.stipulation))
      return all_digits(length);
    // In a title, an equals sign after other words is just that.
    if (is_title_ && word[0] == '=' && !before.empty() && !play_ && !series_) return false;
    series_ |= take_prefix(start, "ser-") || take_prefix(start, "ser.") ||
               take_prefix(start, "ser") ||
               (is_one_of(start, "sh ss sd sr shs") && take_prefix(start, "s"));
    if (series_ && start == "d") start = "";
    if (!start.empty() && (play_ || !play_lettered(start))) return false;
    if (!start.empty()) play_ = play_lettered(start);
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
    const bool has_half = length.ends_with(".5") || length.ends_with("einhalb");
    if (has_half || length.ends_with(".0")) length.remove_suffix(length.ends_with('b') ? 7 : 2);
    const std::optional<int> moves = number_in(length);
    if (!moves || (has_half && series_)) return false;
    Stipulation read{play_.value_or(Play::direct), *goal_, 0, series_};
    const int reply = read.play == Play::direct ? 0 : 1;
    read.plies =
        series_ ? *moves + plies_after_series(read) : 2 * *moves - 1 + reply + (has_half ? 1 : 0);
    stipulate(read);
    phrase_.is_range |= range != npos;
    phrase_.is_in_words |= is_in_words_;
    phrase_.marks += word.substr(marks);
    forget_pending();
    return true;
  }

  void stipulate(const Stipulation& read) {
    if (phrase_.stipulation.value_or(read) != read && !is_title_)
      throw InputError(concat("the record has two stipulations, ", to_string(*phrase_.stipulation),
                              " and ", to_string(read)));
    phrase_.is_range |= phrase_.stipulation.value_or(read) != read;
    phrase_.stipulation = read;
  }

  /// A number that is no length: a count of solutions, the end of a range, or a title's own.
  bool read_number(int number, std::string_view before) {
    phrase_.is_range |= phrase_.stipulation && is_one_of(before, "or and to &");
    settle_number();
    before_number_.clear();
    if (is_title_ && !phrase_.stipulation) std::swap(before_number_, clause_unknown_);
    has_year_ |= number >= 1400 && number <= 2200;
    if (number >= 0) number_ = number;
    return number >= 0;
  }

  bool read_mark(std::string_view word, std::string_view before) {
    const auto men = split_words(word, "+");
    if (men.size() == 2 && all_digits(men[0]) && all_digits(men[1])) {
      const std::array counts{*number_in(men[0]), *number_in(men[1])};
      return std::exchange(phrase_.men, counts).value_or(counts) == counts;
    }
    if (is_one_of(word, "duplex halfduplex half-duplex halbduplex demi-duplex")) {
      (word == "duplex" && before != "half" ? phrase_.is_duplex : phrase_.is_half_duplex) = true;
    } else if (is_one_of(word, "c+ c- c? co+")) {
      phrase_.marks += concat(" C", word.back());
    } else if (word == "popeye" && before.ends_with('+')) {
      return true;  // it says who has tested the problem
    } else if (word == "satzspiel" || (word == "set" && !is_title_)) {
      phrase_.marks += '*';
    } else if (word.find_first_not_of("*v") == npos) {
      phrase_.marks += word;
    } else {
      return read_pattern(word) ||
             (is_title_ && is_digit(word[0]) && !all_digits(word) && !is_half_move(word) &&
              word.find_first_not_of("0123456789./-") == npos);
    }
    return true;
  }

  /// In a title a date is passed over, but not what may belong to the length.
  [[nodiscard]] bool is_half_move(std::string_view word) const {
    return phrase_.stipulation && word == "1/2";
  }

  /// "2.1.1.1", "2111", "2.1..." and "0.1.1.1": the solutions after each half-move.
  bool read_pattern(std::string_view word) {
    const bool is_run =
        word.size() > 3 && all_digits(word) && word.find_first_not_of('1', 1) == npos;
    const std::optional<std::uint64_t> count = is_run                ? std::max(word[0] - '0', 1)
                                               : contains(word, '.') ? count_in(word)
                                                                     : std::nullopt;
    auto& stated = phrase_.stipulation;
    if (!count || (is_title_ && !stated)) return false;
    // The 0 of "h#3 0.1.1.1.1.1" is Black's first move, which is left out.
    if (word[0] == '0' && (!stated || !is_helped(*stated) || stated->series)) return false;
    if (word[0] == '0') stated->plies -= stated->plies % 2 == 0 ? 1 : 0;
    return set_count(*count);
  }

  /// A colour inside a stipulation is its object, as in "Black helps White to mate".
  bool read_mover(std::string_view word, std::string_view before) {
    const bool is_white = is_one_of(word, "white weiß weiss blancs белые");
    if (!is_white && !is_one_of(word, "black schwarz noirs")) return false;
    const Color color = is_white ? Color::white : Color::black;
    if (!pending_.empty() && !is_one_of(before, "for by")) return phrase_.mover == opponent(color);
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
    if (!half_.empty()) clause_unknown_.emplace_back(std::exchange(half_, {}));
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
  /// A "half" that "duplex" must follow.
  std::string_view half_;
  std::string last_word_;
  std::optional<std::uint64_t> number_;
  std::vector<std::string> clause_unknown_;
  /// In a title they are a name, as in "Sheet 4 mate in 2", unless the number is the length.
  std::vector<std::string> before_number_;
  bool has_year_ = false;
  /// As in "Mate in 2 by Morphy": the rest of the clause names somebody.
  bool is_in_credit_ = false;
  /// In an earlier clause.
  bool has_stipulation_ = false;
  /// As in "No mate in 1".
  bool is_denied_ = false;
};

/// Empty unless the text has a twin with a Russian letter.
std::string with_latin_labels(std::string_view text) {
  if (!contains(text, '\xD0')) return "";
  const std::string spaced = concat(' ', text);
  std::string latin = spaced;
  char letter = 'a';
  for (const std::string_view russian : {"а", "б", "в", "г", "д", "е"})
    latin = replaced(std::move(latin), concat(' ', russian, ')'), concat(' ', letter++, ')'));
  return latin == spaced ? "" : latin;
}

/// Their brackets and commas would otherwise end a clause.
std::vector<std::string> take_definitions(std::string& text) {
  std::vector<std::string> definitions;
  for (std::string_view rest = contains(text, '=') ? std::string_view(text) : ""; !rest.empty();) {
    const std::string_view word = take_word(rest);
    if (!fairy::definition_in(word)) continue;
    definitions.emplace_back(word);
    std::fill_n(text.begin() + (word.data() - text.data()), word.size(), ' ');
  }
  return definitions;
}

std::string bare(std::string_view word) { return folded(join(split_words(word, "()[]"), "")); }

/// A twin may end in its own number of solutions. The marks among its words are the whole
/// problem's, and go to `head`.
LabelledTwin twin_from(std::span<const std::string_view> all, std::string& head) {
  const std::string_view label = all[0].substr(0, label_size(all[0]));
  LabelledTwin twin{label.ends_with(')') ? lowercase(label.substr(is_letter(label[0]) ? 0 : 1, 1))
                    : to_lower(label[0]) == 't' ? ""
                                                : "zero"};
  std::vector<std::string_view> words{label[0] == '+' ? "continued" : "",
                                      all[0].substr(label.size())};
  for (const std::string_view word : all.subspan(1)) {
    const std::string plain = bare(word);
    const bool is_mark = is_one_of(plain, "c+ c- c? duplex half-duplex") ||
                         (contains(plain, '+') && plain.size() > 2 &&
                          plain.find_first_not_of("0123456789+") == npos);
    is_mark ? void(head += concat(' ', word)) : words.push_back(word);
  }
  std::erase(words, "");
  if (!words.empty() && words.front() == "&") words.front() = "continued";
  const bool has_noun =
      words.size() > 1 && is_one_of(replaced(bare(words.back()), ".", ""), solutions_words);
  const std::string number = words.empty() ? "" : bare(words[words.size() - (has_noun ? 2 : 1)]);
  if (has_noun && number_in(number) >= 0) twin.count = number_in(number);
  if (!twin.count && contains(number, '.') && number[0] != '0') twin.count = count_in(number);
  if (twin.count) words.resize(words.size() - (has_noun ? 2 : 1));
  // The comma of "h#2,5" has parted two words.
  twin.changes = replaced(join(words, " ") + ' ', " 5 ", ",5 ");
  twin.changes.pop_back();
  return twin;
}

}  // namespace

Phrase read_phrase(std::string_view text, Setting setting) {
  if (const std::string latin = with_latin_labels(text); !latin.empty())
    return read_phrase(latin, setting);
  const std::vector<std::string_view> words = split_words(text, ",;");
  const auto is_label = [setting](std::string_view word) {
    // In a title, "(c)" is a copyright and "twin" a mere word.
    const std::string_view label = word.substr(0, label_size(word));
    return !label.empty() &&
           (setting == Setting::field || (label.ends_with(')') && lowercase(label) != "(c)"));
  };
  auto label = std::find_if(words.begin(), words.end(), is_label);
  std::string head(label == words.end() ? text : text.substr(0, label->data() - text.data()));
  std::vector<LabelledTwin> twins;
  while (label != words.end()) {
    const auto next = std::find_if(label + 1, words.end(), label_size);
    twins.push_back(twin_from({&*label, static_cast<std::size_t>(next - label)}, head));
    label = next;
  }
  Phrase phrase;
  const std::vector<std::string> definitions = take_definitions(head);
  PhraseReader(phrase, setting).read(in_plain_signs(std::move(head)));
  phrase.unknown.insert(phrase.unknown.end(), definitions.begin(), definitions.end());
  phrase.twins = std::move(twins);
  return phrase;
}

bool starts_phrase(std::string_view word) {
  const std::string lower = folded(word.substr(0, word.find_first_of("-:,", 1)));
  return in_plain_signs(std::string(word)).find_first_of("#=(~") != npos ||
         (!word.empty() && label_size(word) > 0) ||
         is_one_of(lower,
                   "white black weiß weiss schwarz les blancs duplex half stipulation two three") ||
         is_one_of(lower.substr(0, lower.find_first_of("0123456789")),
                   "+ win draw study pg spg dia proof proofgame shortest kbp beweispartie") ||
         stipulation_word(lower);
}

std::optional<std::uint64_t> count_in(std::string_view word) {
  const std::vector<std::string_view> numbers = split_words(word, ".");
  std::uint64_t product = 1;
  for (const std::string_view& number : numbers) {
    const bool fits = number.size() < (numbers.size() == 1         ? 19
                                       : &number == numbers.data() ? 3
                                                                   : 2);
    if (!all_digits(number) || !fits || product > 1'000'000'000) return std::nullopt;
    if (number != "0" || numbers.size() == 1) product *= *parse_integer(number);
  }
  return numbers.empty() ? std::nullopt : std::optional(product);
}

}  // namespace mansuba::problem
