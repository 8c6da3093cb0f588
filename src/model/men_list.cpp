
#include <algorithm>

#include "model/dialect.hpp"

namespace mansuba::problem {
namespace {

constexpr std::array<Dialect::Word, 4> color_words{
    {{"white", "weiss", "blanc"},
     {"black", "schwarz", "noir"},
     {"neutral", "neutral", "neutre"},
     {"totalinvisible", "totalunsichtbar", "totalinvisible"}}};

constexpr Dialect::Word royal_word{"royal", "koeniglich", "royale"};

/// The length of the name in a word such as "Pa2b2" or "GRa1"; 0 if the word has no such form.
std::size_t length_of_name(std::string_view word) {
  const std::size_t length = 2 - word.size() % 2;
  const bool is_code = is_one_of(lowercase(word.substr(0, 2)), "g2 g3");
  return word.size() > length && !squares_in(word.substr(length)).empty() &&
                 (is_code || squares_in(word).empty())
             ? length
             : 0;
}

/// As the "S" of "S a1 b2".
bool is_name_before_squares(std::string_view word, std::string_view rest) {
  return !word.empty() && word.size() <= 2 && !squares_in(take_word(rest)).empty();
}

}  // namespace

std::vector<Square> squares_in(std::string_view word) {
  std::vector<Square> squares;
  for (;
       word.size() >= 2 && contains("abcdefgh", to_lower(word[0])) && contains("12345678", word[1]);
       word.remove_prefix(2))
    squares.push_back(static_cast<Square>(8 * (word[1] - '1') + to_lower(word[0]) - 'a'));
  return word.empty() ? squares : std::vector<Square>{};
}

std::vector<Square> take_squares(std::string_view& text, std::string_view purpose,
                                 std::size_t most) {
  std::vector<Square> squares;
  for (std::string_view rest = text; squares.size() < most; text = rest) {
    const std::string_view word = take_word(rest);
    const std::vector<Square> more = squares_in(word);
    // "G2b1" is a man.
    if (more.empty() || (more.size() > 1 && word[0] == 'G' && is_lower(word[2]))) break;
    squares.insert(squares.end(), more.begin(), more.end());
  }
  if (squares.empty())
    throw InputError(concat(purpose, " needs a square, not ", quote(take_word(text))));
  return squares;
}

Role role_named(std::string_view name, const Dialect& dialect, UnknownMen* unknown_men) {
  const std::optional<Role> role = fairy::role_coded(name, dialect.index);
  return role ? *role : unknown_role_named(name, unknown_men);
}

Role unknown_role_named(std::string_view name, UnknownMen* unknown_men) {
  constexpr std::size_t most_kinds = 100;
  if (unknown_men == nullptr || unknown_men->size() == most_kinds)
    throw InputError(ErrorCode::unsupported,
                     concat("the fairy piece ", quote(name), " is not supported"));
  const std::size_t index =
      std::find_if(unknown_men->begin(), unknown_men->end(),
                   [name](const FairyName& man) { return is_same_ignoring_case(man.name, name); }) -
      unknown_men->begin();
  if (index == unknown_men->size()) unknown_men->push_back({std::string(name)});
  return unknown_role(index);
}

std::vector<PlacedMan> take_men(std::string_view& text, const Dialect& dialect,
                                UnknownMen* unknown_men) {
  std::vector<PlacedMan> men;
  // What the words so far say of the men that follow.
  std::optional<Piece> sort;
  std::string_view unknown_color;
  const auto place = [&men](Piece piece, const std::vector<Square>& squares) {
    piece.is_royal &= piece.role != Role::king;
    for (const Square square : squares) men.push_back({square, piece});
  };
  for (std::string_view rest = text;; text = rest) {
    const std::string_view word = take_word(rest);
    const bool is_lone_name = is_name_before_squares(word, rest);
    const std::size_t name_length = is_lone_name ? word.size() : length_of_name(word);
    if (sort && name_length > 0) {
      const std::string_view name = word.substr(0, name_length);
      Piece piece = *sort;
      piece.role = unknown_color.empty()
                       ? role_named(name, dialect, unknown_men)
                       : unknown_role_named(concat(unknown_color, ' ', name), unknown_men);
      place(piece, is_lone_name ? take_squares(rest, word) : squares_in(word.substr(name_length)));
    } else if (const auto found = dialect.find(word, color_words);
               found && (word.size() > 2 || *found < 2)) {
      unknown_color = *found > 2 ? color_words[*found][0] : "";
      sort = {Role::none, *found == 1 ? Color::black : Color::white, *found == 2};
    } else if (sort && word.size() > 2 && dialect.abbreviates(word, royal_word)) {
      sort->is_royal = true;
    } else if (!sort) {
      throw InputError(concat("expected ", dialect(color_words[0]), " or ", dialect(color_words[1]),
                              ", but found ", quote(word)));
    } else if (word.empty() || !men.empty()) {
      return men;
    } else {
      throw InputError(ErrorCode::unsupported,
                       concat("the fairy piece ", quote(word), " is not supported"));
    }
  }
}

}  // namespace mansuba::problem
