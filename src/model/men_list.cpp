
#include <algorithm>

#include "model/dialect.hpp"

namespace mansuba::problem {
namespace {

constexpr std::array<Dialect::Word, 4> color_words{
    {{"white", "weiss", "blanc"},
     {"black", "schwarz", "noir"},
     {"neutral", "neutral", "neutre"},
     {"totalinvisible", "totalunsichtbar", "totalinvisible"}}};

/// The length of the name in a word such as "Pa2b2" or "GRa1"; 0 if the word has no such form.
std::size_t length_of_name(std::string_view word) {
  const std::size_t length = 2 - word.size() % 2;
  return word.size() > length && !squares_in(word.substr(length)).empty() &&
                 squares_in(word).empty()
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
    const std::vector<Square> more = squares_in(take_word(rest));
    if (more.empty()) break;
    squares.insert(squares.end(), more.begin(), more.end());
  }
  if (squares.empty())
    throw InputError(concat(purpose, " needs a square, not ", quote(take_word(text))));
  return squares;
}

Role role_named(std::string_view name, const Dialect& dialect, FairyMen* fairy_men) {
  const char letter = name.size() == 1 ? to_upper(name[0]) : ' ';
  // To Popeye, N is a nightrider and the knight is S, or in French C.
  const bool is_other_knight = letter == 'N' || (letter == 'S' && dialect.language().code == "fr");
  const Role role = is_other_knight ? Role::none : dialect.language().role_of(letter);
  return role != Role::none ? role : fairy_role_named(name, fairy_men);
}

Role fairy_role_named(std::string_view name, FairyMen* fairy_men) {
  constexpr std::size_t most_kinds = 200;
  if (fairy_men == nullptr || fairy_men->size() == most_kinds)
    throw InputError(ErrorCode::unsupported,
                     concat("the fairy piece ", quote(name), " is not supported"));
  const std::size_t index =
      std::find_if(fairy_men->begin(), fairy_men->end(),
                   [name](const FairyName& man) { return is_same_ignoring_case(man.name, name); }) -
      fairy_men->begin();
  if (index == fairy_men->size()) fairy_men->push_back({std::string(name)});
  return fairy_role(index);
}

std::vector<PlacedMan> take_men(std::string_view& text, const Dialect& dialect,
                                FairyMen* fairy_men) {
  std::vector<PlacedMan> men;
  std::optional<Color> color;
  std::string_view fairy_color;
  for (std::string_view rest = text;; text = rest) {
    const std::string_view word = take_word(rest);
    const bool is_lone_name = is_name_before_squares(word, rest);
    const std::size_t name_length = is_lone_name ? word.size() : length_of_name(word);
    if (color && name_length > 0) {
      const std::string_view name = word.substr(0, name_length);
      const Role role = fairy_color.empty()
                            ? role_named(name, dialect, fairy_men)
                            : fairy_role_named(concat(fairy_color, ' ', name), fairy_men);
      for (const Square square :
           is_lone_name ? take_squares(rest, word) : squares_in(word.substr(name_length)))
        men.push_back({square, {role, *color}});
    } else if (const auto found = dialect.find(word, color_words);
               found && (word.size() > 2 || *found < 2)) {
      fairy_color = *found > 1 ? color_words[*found][0] : "";
      color = *found == 1 ? Color::black : Color::white;
    } else if (!color) {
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
