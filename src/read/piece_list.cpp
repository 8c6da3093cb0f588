
#include <utility>

#include "chess/bitboard.hpp"
#include "model/vocabulary.hpp"
#include "model/written_move.hpp"
#include "read/draft.hpp"

namespace mansuba {
namespace read {
namespace {

constexpr std::string_view separators = ",;:";

struct ListedMan {
  Square square;
  Color color;
  /// As typed; empty for a pawn without a letter.
  std::string_view name;
  bool is_neutral = false;
  bool is_royal = false;
};

struct Marker {
  std::string_view words;
  Color color;
  const Language* language;
};

/// "b" is Black unless French "n" shows otherwise.
constexpr std::array<Marker, 8> markers{{{"white", Color::white, &languages[0]},
                                         {"black", Color::black, &languages[0]},
                                         {"weiss weiß", Color::white, &languages[1]},
                                         {"schwarz s", Color::black, &languages[1]},
                                         {"blanc blancs", Color::white, &languages[2]},
                                         {"noir noirs n", Color::black, &languages[2]},
                                         {"w", Color::white, nullptr},
                                         {"b - – — / +", Color::black, nullptr}}};

const Marker* marker_for(std::string_view word) {
  const std::string lower = lowercase(word);
  const auto found = std::find_if(markers.begin(), markers.end(), [&](const Marker& marker) {
    return is_one_of(lower, marker.words);
  });
  return found == markers.end() ? nullptr : &*found;
}

/// What stands before the squares in a word such as "Pa7b7", if it ends in squares.
std::optional<std::string_view> name_in(std::string_view word) {
  const std::size_t code = std::min(word.find("G2"), word.find("G3"));
  if (code < 3 && word.size() > code + 2 && is_lower(word[code + 2]) &&
      !problem::squares_in(word.substr(code + 2)).empty())
    return word.substr(0, code + 2);
  for (std::size_t length = 0; length <= 4 && length < word.size(); ++length) {
    if (!problem::squares_in(word.substr(length)).empty()) return word.substr(0, length);
  }
  return std::nullopt;
}

bool is_russian(std::string_view text) {
  return text.starts_with("Кр") ||
         is_one_of(problem::folded(text.substr(0, text.find_first_of(" :"))),
                   "белые чёрные черные б ч");
}

/// A Russian list in English letters, word by word, so that what follows it stays as it is. Typists
/// mix in the Latin letters that look the same.
std::string list_in_english(std::string_view text) {
  if (!is_russian(text)) return std::string(text);
  std::string english_text;
  for (const std::string_view word : split_words(text, separators)) {
    const std::size_t gap = word.data() - text.data();
    english_text += text.substr(0, gap);
    text.remove_prefix(gap + word.size());
    const std::string lower = problem::folded(word);
    std::string russian = replaced(std::string(word), "Kp", "Кр");
    if (russian[0] == 'C' || (russian[0] == 'K' && !russian.starts_with("Kр")))
      russian.replace(0, 1, russian[0] == 'K' ? "К" : "С");
    const std::string man = notation::with_latin_men(russian, english);
    const bool is_man =
        name_in(man.substr(0, man.find('.'))) || (man.size() == 1 && is_upper(man[0]));
    english_text += is_one_of(lower, "белые б")           ? "white"
                    : is_one_of(lower, "чёрные черные ч") ? "black"
                    : is_man                              ? man
                                                          : word;
  }
  return english_text += text;
}

/// "(3)" or "(3+4)"
bool is_count(std::string_view word) {
  return word.size() > 2 && contains("([", word[0]) &&
         word.find_first_not_of("()[]+0123456789") == std::string_view::npos;
}

bool says_royal(std::string_view word) {
  return is_one_of(problem::folded(word), "royal royale königlich koeniglich");
}

class ListReader {
 public:
  explicit ListReader(std::string_view text) : text_(text), words_(split_words(text, separators)) {}

  /// Returns the text after the list.
  std::string_view read() {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const std::string_view word = words_[i].substr(0, words_[i].find_last_not_of('.') + 1);
      if (const Marker* marker = marker_for(word)) {
        set_color(*marker);
      } else if (is_one_of(lowercase(word), "neutral neutrals neutre neutres")) {
        is_neutral_ = true;
      } else if (says_royal(word)) {
        is_royal_ = true;
      } else if (const auto name = name_in(word)) {
        add(*name, word.substr(name->size()), word.data() > text_.data() && word.data()[-1] == ',');
      } else if (word.size() == 1 && is_upper(word[0]) && i + 1 < words_.size() &&
                 name_in(words_[i + 1]) == "") {
        add(word, words_[++i], false);
      } else if (!is_count(word) || contains(word, '+')) {
        return text_.substr(word.data() - text_.data());
      }
    }
    return "";
  }

  std::vector<ListedMan> men;
  /// That of the words for the colours, if they show one.
  const Language* language = nullptr;

 private:
  void set_color(const Marker& marker) {
    const bool b_was_blancs =
        marker.language == &languages[2] && marker.color == Color::black && language == nullptr;
    for (ListedMan& man : men) man.color = b_was_blancs ? Color::white : man.color;
    color_ = marker.color;
    is_neutral_ = false;
    has_white_ |= marker.color == Color::white && marker.language != &languages[2];
    if (marker.language != nullptr) language = marker.language;
  }

  void add(std::string_view name, std::string_view squares, bool follows_comma) {
    const bool has_prefix = name.size() > 1 && is_lower(name[0]) &&
                            (!is_lower(name[1]) || (name[1] == 'r' && name.size() > 2));
    // Beside "w" or "white", n is no French Black.
    const bool is_neutral = has_prefix && has_white_ && take_prefix(name, "n");
    if (has_prefix && !is_neutral && marker_for(name.substr(0, 1)) != nullptr) {
      set_color(*marker_for(name.substr(0, 1)));
      name.remove_prefix(1);
    }
    const bool is_royal = std::exchange(is_royal_, false) ||
                          (name.size() > 1 && !is_lower(name[1]) && take_prefix(name, "r"));
    for (const Square square : problem::squares_in(squares)) {
      // In "Ra1,h1 Sb1" a bare square goes on with the man before it; in "Ra1, b6" it is a pawn's.
      const bool goes_on =
          name.empty() && !men.empty() && men.back().color == color_ &&
          (has_bit(chess::back_ranks, square) || (follows_comma && has_blank_between_men()));
      men.push_back({square, color_, goes_on ? men.back().name : name,
                     is_neutral || is_neutral_ || (goes_on && men.back().is_neutral), is_royal});
    }
  }

  [[nodiscard]] bool has_blank_between_men() const {
    const auto are_apart = [](std::string_view a, std::string_view b) {
      return name_in(a) && name_in(b) && is_blank(b.data()[-1]);
    };
    const auto end = words_.begin() + std::min<std::ptrdiff_t>(std::ssize(words_), 100);
    return std::adjacent_find(words_.begin(), end, are_apart) != end;
  }

  std::string_view text_;
  std::vector<std::string_view> words_;
  Color color_ = Color::white;
  bool is_neutral_ = false;
  /// Of the next man alone.
  bool is_royal_ = false;
  bool has_white_ = false;
};

Role role_in(const Language& language, std::string_view name) {
  constexpr std::string_view figurines = "♙♘♗♖♕♔♟♞♝♜♛♚";
  if (name.empty()) return Role::pawn;
  if (name.size() == 3 && contains(figurines, name))
    return static_cast<Role>(figurines.find(name) / 3 % 6 + 1);
  return name.size() == 1 ? language.role_of(to_upper(name[0])) : Role::none;
}

struct Reading {
  const Language* language;
  std::array<Piece, 64> men{};
  /// The first name that the language does not have.
  std::optional<std::string_view> stranger{};
  bool is_legal = true;
};

Reading reading_in(const Language& language, const std::vector<ListedMan>& listed,
                   bool has_fairy_men) {
  Reading reading{&language};
  const std::size_t dialect = &language - languages.data();
  std::array<int, 2> kings{};
  for (const auto& [square, color, name, is_neutral, is_royal] : listed) {
    Role role = role_in(language, name);
    if (role == Role::none && has_fairy_men && dialect < problem::dialects.size() &&
        std::none_of(name.begin(), name.end(), is_lower))
      role = fairy::role_coded(name, dialect).value_or(role);
    if (role == Role::none && !reading.stranger) reading.stranger = name;
    if (role == Role::pawn && has_bit(chess::back_ranks, square)) reading.is_legal = false;
    kings[chess::index_of(color)] += role == Role::king || is_royal ? 1 : 0;
    reading.men[square] = {role, is_neutral ? Color::white : color, is_neutral,
                           is_royal && role != Role::king};
  }
  reading.is_legal = reading.is_legal && !reading.stranger && kings == std::array{1, 1};
  return reading;
}

std::array<Piece, 64> choose_reading(const ListReader& list, const Language* named, Draft& draft) {
  const Language* expected = named != nullptr ? named : list.language;
  const auto is_legal = [](const Reading& reading) { return reading.is_legal; };
  std::vector<Reading> readings;
  // L is the German bishop wherever it can be, and only otherwise a locust.
  for (const bool has_fairy_men : {false, true}) {
    if (std::any_of(readings.begin(), readings.end(), is_legal)) break;
    readings = {reading_in(expected != nullptr ? *expected : english, list.men, has_fairy_men)};
    for (const problem::Dialect& dialect : problem::dialects)
      readings.push_back(reading_in(dialect.language(), list.men, has_fairy_men));
  }
  const auto chosen = std::find_if(readings.begin(), readings.end(), is_legal);
  if (chosen == readings.end()) {
    if (const auto name = readings.front().stranger)
      throw InputError(ErrorCode::unsupported,
                       concat("the fairy piece ", quote(*name), " is not supported"));
    return readings.front().men;  // its parts will say what is illegal
  }
  const auto rival = std::find_if(chosen, readings.end(), [&](const Reading& other) {
    return other.is_legal && other.men != chosen->men;
  });
  draft.letters = chosen->language;
  if (rival == readings.end() || chosen->language == named) return chosen->men;
  const std::string doubt = concat("the letters give one position in ", chosen->language->name,
                                   " and another in ", rival->language->name);
  if (chosen->language != expected) throw InputError(doubt).advising("give --language");
  draft.warn(concat(doubt, "; they are read as ", expected->name, ", like the colours"));
  return chosen->men;
}

}  // namespace

std::string read_piece_list(std::string_view typed, const Language* language, Draft& draft) {
  const std::string text = list_in_english(typed);
  if (is_russian(typed)) language = &english;
  ListReader list(text);
  const std::string_view rest = list.read();
  chess::Bitboard taken = 0;
  for (const ListedMan& man : list.men) {
    if (has_bit(std::exchange(taken, taken | bit(man.square)), man.square))
      throw InputError(concat("two men stand on ", square_name(man.square)));
  }
  std::string_view after = rest;
  const std::string_view stop = take_word(after);
  if (const auto words = split_words(after, separators);
      !words.empty() && name_in(words[0]).value_or("").size() == 1)
    throw InputError(concat("unknown or fairy word ", quote(stop), " among the men"));
  const auto lists = [&list](std::string_view name) {
    return std::any_of(list.men.begin(), list.men.end(),
                       [name](const ListedMan& man) { return man.name == name; });
  };
  if (lists("N") && lists("S"))
    draft.warn("N and S are both read as the knight; a nightrider is typed NN");
  draft.puzzle().is_listed = true;
  draft.problem().diagram.men = choose_reading(list, language, draft);
  return std::string(rest);
}

}  // namespace read

bool starts_with_men(std::string_view text) {
  using namespace read;
  const std::string start = list_in_english(text.substr(0, 200));
  auto words = split_words(start, separators);
  std::erase_if(words, says_royal);
  const std::size_t first = words.size() > 1 && marker_for(words[0]) != nullptr
                                ? (words.size() > 2 && is_count(words[1]) ? 2 : 1)
                                : 0;
  if (words.empty() || words[0].starts_with('-')) return false;
  const auto name = name_in(words[first].substr(0, words[first].find('.')));
  if (first > 0)
    return name ||
           (words[first].size() == 1 && words.size() > first + 1 && name_in(words[first + 1]));
  return name && words.size() > 1 && is_one_of(*name, "K R ♔ wK wR bK bR sK nR");
}

}  // namespace mansuba
