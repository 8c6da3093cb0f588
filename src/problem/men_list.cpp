#include "problem/men_list.hpp"

#include "base/text.hpp"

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

Role role_named(std::string_view name, const Dialect& dialect) {
  const char letter = name.size() == 1 ? to_upper(name[0]) : ' ';
  // To Popeye, N is a nightrider and the knight is S, or in French C.
  const bool is_other_knight = letter == 'N' || (letter == 'S' && dialect.language().code == "fr");
  const Role role = is_other_knight ? Role::none : dialect.language().role_of(letter);
  if (role != Role::none) return role;
  throw InputError(ErrorCode::unsupported,
                   concat("the fairy piece ", quote(name), " is not supported",
                          letter == 'N' ? "; to Popeye that is a nightrider, not a knight" : ""));
}

std::vector<PlacedMan> take_men(std::string_view& text, const Dialect& dialect) {
  std::vector<PlacedMan> men;
  std::optional<Color> color;
  for (std::string_view rest = text;; text = rest) {
    const std::string_view word = take_word(rest);
    std::string_view after = rest;
    const bool is_lone_name =
        color && !word.empty() && word.size() <= 2 && !squares_in(take_word(after)).empty();
    const std::size_t name_length = is_lone_name ? word.size() : color ? length_of_name(word) : 0;
    if (name_length > 0) {
      const Role role = role_named(word.substr(0, name_length), dialect);
      for (const Square square :
           is_lone_name ? take_squares(rest, word) : squares_in(word.substr(name_length)))
        men.push_back({square, {role, *color}});
    } else if (const auto found = dialect.find(word, color_words);
               found && (word.size() > 2 || *found < 2)) {
      if (*found > 1)
        throw InputError(ErrorCode::unsupported,
                         concat("the fairy colour ", quote(word), " is not supported"));
      color = static_cast<Color>(*found);
    } else if (color && !word.empty() && men.empty()) {
      throw InputError(ErrorCode::unsupported,
                       concat("the fairy piece ", quote(word), " is not supported"));
    } else if (!color) {
      throw InputError(concat("expected ", dialect(color_words[0]), " or ", dialect(color_words[1]),
                              ", but found ", quote(word)));
    } else {
      return men;
    }
  }
}

}  // namespace mansuba::problem
