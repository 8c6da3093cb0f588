#include <algorithm>

#include "model/twin.hpp"

namespace mansuba::problem {
namespace {

using Kind = Change::Kind;

/// First those of `Change::Kind`, in its order.
constexpr std::array<Dialect::Word, 13> twin_words{{{"move", "versetze", "deplacement"},
                                                    {"exchange", "tausche", "echange"},
                                                    {"add", "hinzufuegen", "ajoute"},
                                                    {"remove", "entferne", "ote"},
                                                    {"substitute", "ersetze", "remplace"},
                                                    {"shift", "Verschiebung", "translation"},
                                                    {"rotate", "Drehung", "rotation"},
                                                    {"mirror", "Spiegelung", "miroir"},
                                                    {"PolishType", "Farbwechsel", "CouleurEchange"},
                                                    {"stipulation", "Forderung", "enonce"},
                                                    {"continued", "ferner", "enplus"},
                                                    {"condition", "Bedingung", "condition"},
                                                    {"sstipulation", "SForderung", "senonce"}}};
constexpr std::size_t continued_word = 10;

Change take_pair(Kind kind, std::string_view& text, std::string_view word) {
  const std::vector<Square> squares = take_squares(text, word, 2);
  if (squares.size() != 2) throw InputError(concat(word, " needs two squares"));
  return {kind, squares[0], squares[1]};
}

Change take_rotation(std::string_view& text) {
  const std::string_view angle = take_word(text);
  if (!is_one_of(angle, "90 180 270"))
    throw InputError(concat("a rotation is by 90, 180 or 270 degrees, not ", quote(angle)));
  return {Kind::rotate, 0, static_cast<Square>(angle == "90" ? 7 : angle == "180" ? 63 : 56)};
}

Change take_reflection(std::string_view& text) {
  const std::string_view word = take_word(text);
  std::string corners = lowercase(word);
  std::erase_if(corners, [](char c) { return !is_letter(c) && !is_digit(c); });
  if (!is_one_of(corners, "a1h1 a1a8 a1h8 a8h1"))
    throw InputError(
        concat("a reflection is a1<-->h1, a1<-->a8, a1<-->h8 or a8<-->h1, not ", quote(word)));
  return {Kind::mirror, squares_in(corners)[0], squares_in(corners)[1]};
}

void take_changes(Kind kind, std::string_view word, std::string_view& text, const Dialect& dialect,
                  FairyMen* fairy_men, std::vector<Change>& changes) {
  if (kind == Kind::move || kind == Kind::exchange || kind == Kind::shift) {
    changes.push_back(take_pair(kind, text, word));
  } else if (kind == Kind::add) {
    const std::vector<PlacedMan> men = take_men(text, dialect, fairy_men);
    if (men.empty()) throw InputError(concat(word, " needs a man, such as white Qd1"));
    for (const PlacedMan& man : men) changes.push_back({kind, man.square, 0, man.piece});
  } else if (kind == Kind::remove) {
    for (const Square square : take_squares(text, word)) changes.push_back({kind, square});
  } else if (kind == Kind::substitute) {
    const Role old = role_named(take_word(text), dialect, fairy_men);
    changes.push_back({kind, 0, 0, {old}, role_named(take_word(text), dialect, fairy_men)});
  } else if (kind == Kind::stipulation) {
    changes.push_back({.kind = kind, .stipulation = parse_stipulation(take_word(text))});
  } else {
    changes.push_back(kind == Kind::rotate   ? take_rotation(text)
                      : kind == Kind::mirror ? take_reflection(text)
                                             : Change{kind});
  }
}

/// "wKc7", "Kc7" or "c7". A man is named only with its colour.
std::optional<PlacedMan> printed_man(std::string_view word) {
  if (word.size() < 2 || word.size() > 4) return std::nullopt;
  const std::vector<Square> squares = squares_in(word.substr(word.size() - 2));
  const Role role = word.size() > 2 ? role_from_letter(word[word.size() - 3]) : Role::pawn;
  if (squares.empty() || role == Role::none ||
      (word.size() == 4 && !contains("wb", to_lower(word[0]))))
    return std::nullopt;
  const Color color = to_lower(word[0]) == 'w' ? Color::white : Color::black;
  return PlacedMan{squares[0], word.size() == 4 ? Piece{role, color} : Piece{}};
}

/// "wKc7-->c6", "wKc7<-->bPh2", "-bPh2", "+bPa2", "bPh2=bS". Says whether `word` is one.
bool read_printed_change(std::string_view word, std::vector<Change>& changes) {
  const bool removes = take_prefix(word, "-");
  if (!removes) take_prefix(word, "+");
  const std::size_t start = std::min(word.find_first_of("<->="), word.size());
  const std::size_t end = std::min(word.find_first_not_of("<->=", start), word.size());
  const std::string_view sign = word.substr(start, end - start);
  const std::optional<PlacedMan> man = printed_man(word.substr(0, start));
  if (!man) return false;
  const auto other =
      printed_man(concat(word.substr(end), sign == "=" ? square_name(man->square) : ""));
  if (sign.empty() && (removes || man->piece.role != Role::none)) {
    changes.push_back({removes ? Kind::remove : Kind::add, man->square, 0, man->piece});
    return true;
  }
  if (removes || !other || sign.empty()) return false;
  if (sign == "=" && other->piece.role != Role::none) {
    changes.push_back({Kind::remove, man->square, 0, man->piece});
    changes.push_back({Kind::add, man->square, 0, other->piece});
  } else if (is_one_of(sign, "- -> --> <-> <-->")) {
    changes.push_back(
        {sign[0] == '<' ? Kind::exchange : Kind::move, man->square, other->square, man->piece});
  } else {
    return false;
  }
  return true;
}

std::string operands_of(const Change& change) {
  const auto letter = [](Role role) { return role == Role::knight ? 'S' : role_letter(role); };
  const std::string from = square_name(change.from);
  const std::string to = square_name(change.to);
  switch (change.kind) {
    case Kind::add:
      return concat(' ', lowercase(color_name(change.piece.color)), ' ', letter(change.piece.role),
                    from);
    case Kind::remove: return ' ' + from;
    case Kind::substitute:
      return concat(' ', letter(change.piece.role), ' ', letter(change.substitute));
    case Kind::rotate: return concat(' ', degrees_of(change));
    case Kind::mirror: return concat(' ', from, "<-->", to);
    case Kind::polish_type: return "";
    case Kind::stipulation: return ' ' + to_string(change.stipulation);
    default: return concat(' ', from, ' ', to);
  }
}

}  // namespace

std::string to_string(const Twin& twin) {
  const auto spell = [](const Change& change) {
    return concat(word_for(change.kind, dialects[0]), operands_of(change));
  };
  return concat(twin.continued ? "continued " : "", join(twin.changes, " ", spell));
}

std::string_view word_for(Change::Kind kind, const Dialect& dialect) {
  return dialect(twin_words[static_cast<int>(kind)]);
}

Twin take_twin(std::string_view& text, const Dialect& dialect, FairyMen* fairy_men) {
  Twin twin;
  for (std::string_view rest = text;; text = rest) {
    const std::string_view word = take_word(rest);
    if (read_printed_change(word, twin.changes)) continue;
    const std::optional<std::size_t> found = dialect.find(word, twin_words);
    if (!found && !twin.changes.empty()) return twin;
    if (!found)
      throw InputError(concat("expected a twin's change, such as ", dialect(twin_words[0]),
                              " a1 a2, but found ", quote(word)));
    if (*found > continued_word)
      throw InputError(ErrorCode::unsupported,
                       concat("the twin's ", dialect(twin_words[*found]), ' ',
                              quote(take_word(rest)), " is not supported"));
    if (*found == continued_word) {
      twin.continued = true;
    } else {
      take_changes(static_cast<Kind>(*found), word, rest, dialect, fairy_men, twin.changes);
    }
  }
}

Twin parse_twin(std::string_view text) { return read_twin(text, nullptr); }

Twin read_twin(std::string_view written, FairyMen* fairy_men) {
  std::string plain(written);
  for (const auto& [sign, meaning] : {std::pair{"→", "->"},
                                      {"↔", "<->"},
                                      {"–", "-"},
                                      {"−", "-"},
                                      {",", " "},
                                      {"and then", "continued"},
                                      {" ==> ", " "},
                                      {" -> ", "->"},
                                      {" --> ", "->"}})
    plain = replaced(std::move(plain), sign, meaning);
  std::string_view text = plain;
  const Twin twin = take_twin(text, dialects[0], fairy_men);
  if (!trim(text).empty())
    throw InputError(ErrorCode::unsupported,
                     concat("unknown or fairy word ", quote(take_word(text)), " in a twin"));
  return twin;
}

}  // namespace mansuba::problem
