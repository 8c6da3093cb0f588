#include <algorithm>
#include <utility>

#include "model/conditions.hpp"
#include "model/phrase.hpp"
#include "model/twin.hpp"
#include "model/vocabulary.hpp"
#include "model/written_move.hpp"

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
                                                    {"condition", "Bedingung", "condition"},
                                                    {"continued", "ferner", "enplus"},
                                                    {"sstipulation", "SForderung", "senonce"}}};
constexpr std::size_t continued_word = 11;

bool take_arrow(std::string_view& text) {
  std::string_view rest = trim(text);
  const bool is_there = take_prefix(rest, "-->") || take_prefix(rest, "->") ||
                        take_prefix(rest, "==>") || take_prefix(rest, "=>") ||
                        take_prefix(rest, "to ") || take_prefix(rest, "nach ");
  if (is_there) text = rest;
  return is_there;
}

Change take_pair(Kind kind, std::string_view& text, std::string_view word) {
  std::vector<Square> squares = take_squares(text, word, 2);
  if (squares.size() == 1 && take_arrow(text))
    squares.push_back(take_squares(text, word, 1).back());
  if (squares.size() != 2) throw InputError(concat(word, " needs two squares"));
  return {kind, squares[0], squares[1]};
}

Change take_rotation(std::string_view& text) {
  std::string_view angle = take_word(text);
  if (is_one_of(angle, "by um de")) angle = take_word(text);
  if (angle.ends_with("°")) angle.remove_suffix(2);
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

/// "orthodox" stands for none.
Change take_twin_conditions(std::string_view& text) {
  Change change{.kind = Kind::conditions,
                .conditions = fairy::take_conditions(text, fairy::Names::abbreviated)};
  if (const std::string_view word = change.conditions.empty() ? take_word(text) : "orthodox";
      lowercase(word) != "orthodox")
    throw InputError(ErrorCode::unsupported,
                     concat("the twin's condition ", quote(word), " is not supported"));
  return change;
}

/// A man as a twin prints it: "wKc7", "Kc7", "c7", or after an equals sign "bS".
struct PrintedMan {
  std::optional<Color> color{};
  Role role = Role::none;
  std::optional<Square> square{};
  bool is_neutral = false;
  bool is_royal = false;

  [[nodiscard]] Piece piece() const {
    return {role, color.value_or(Color::white), is_neutral, is_royal};
  }
};

/// "wG", "nP", "wrCA", or with no colour "G".
void read_fairy_man(std::string_view word, const Dialect& dialect, PrintedMan& man) {
  if (const std::optional<Piece> piece = fairy::piece_of(word, dialect.index)) {
    man = {piece->color, piece->role, man.square, piece->is_neutral, piece->is_royal};
  } else if (std::none_of(word.begin(), word.end(), is_lower)) {
    man = {{}, fairy::role_coded(word, dialect.index).value_or(Role::none), man.square};
  }
}

std::optional<PrintedMan> take_printed_man(std::string_view& text, const Dialect& dialect) {
  text = trim(text);
  const auto ends_man = [](char c) { return !is_letter(c) && !is_digit(c); };
  std::string_view word =
      text.substr(0, std::find_if(text.begin(), text.end(), ends_man) - text.begin());
  text.remove_prefix(word.size());
  PrintedMan man;
  if (word.size() > 1 && is_digit(word.back())) {
    const std::vector<Square> squares = squares_in(word.substr(word.size() - 2));
    if (squares.empty()) return std::nullopt;
    man.square = squares[0];
    word.remove_suffix(2);
  }
  const std::size_t color =
      word.size() == 2 ? dialect({"wb", "ws", "bn"}).find(to_lower(word[0])) : npos;
  if (color != npos) man.color = static_cast<Color>(color);
  if (word.size() == (man.color ? 2 : 1))
    man.role = dialect.language().role_of(to_upper(word.back()));
  if (man.role == Role::none && !word.empty()) read_fairy_man(word, dialect, man);
  if (dialect.has_nightriders && man.role == Role::knight && to_upper(word.back()) == 'N')
    man.role = *fairy::role_coded("N");
  return (word.empty() ? man.square.has_value() : man.role != Role::none) ? std::optional(man)
                                                                          : std::nullopt;
}

Change removal_of(const PrintedMan& man) {
  return {
      .kind = Kind::remove, .from = *man.square, .piece = man.piece(), .is_colorless = !man.color};
}

void take_changes(Kind kind, std::string_view word, std::string_view& text, const Dialect& dialect,
                  UnknownMen* unknown_men, std::vector<Change>& changes) {
  if (kind == Kind::move || kind == Kind::exchange || kind == Kind::shift) {
    changes.push_back(take_pair(kind, text, word));
  } else if (kind == Kind::add) {
    const std::vector<PlacedMan> men = take_men(text, dialect, unknown_men);
    if (men.empty()) throw InputError(concat(word, " needs a man, such as white Qd1"));
    for (const PlacedMan& man : men) changes.push_back({kind, man.square, 0, man.piece});
  } else if (kind == Kind::remove) {
    std::string_view rest = text;
    if (const auto man = take_printed_man(rest, dialect);
        man && man->role != Role::none && man->square) {
      text = rest;
      return changes.push_back(removal_of(*man));
    }
    for (const Square square : take_squares(text, word)) changes.push_back({kind, square});
  } else if (kind == Kind::substitute) {
    const Role old = role_named(take_word(text), dialect, unknown_men);
    take_arrow(text);
    changes.push_back({kind, 0, 0, {old}, role_named(take_word(text), dialect, unknown_men)});
  } else if (kind == Kind::stipulation) {
    changes.push_back({.kind = kind, .stipulation = take_stipulation(text)});
  } else if (kind == Kind::conditions) {
    changes.push_back(take_twin_conditions(text));
  } else {
    changes.push_back(kind == Kind::rotate   ? take_rotation(text)
                      : kind == Kind::mirror ? take_reflection(text)
                                             : Change{kind});
  }
}

/// What "man, sign, other" does: a move, an exchange, or another man on the same square.
bool add_printed_pair(const PrintedMan& man, const PrintedMan& other, Kind kind,
                      std::vector<Change>& changes) {
  const Piece piece = man.piece();
  const std::optional<Color> color = other.color ? other.color : man.color;
  if (!man.square) {
    changes.push_back({Kind::substitute, 0, 0, piece, other.role});
    return kind == Kind::move && !man.color && !other.color && !other.square;
  }
  Change change{.kind = kind,
                .from = *man.square,
                .to = other.square.value_or(*man.square),
                .piece = piece,
                .is_colorless = !man.color};
  if (kind == Kind::exchange) change.other = other.role;
  if (change.from != change.to) {
    changes.push_back(change);
    return kind == Kind::exchange ||
           (kind == Kind::move &&
            (other.role == Role::none || (other.role == man.role && color == man.color)));
  }
  change.kind = Kind::remove;
  changes.push_back(change);
  const bool is_neutral = other.color ? other.is_neutral : man.is_neutral;
  changes.push_back({Kind::add,
                     change.from,
                     0,
                     {other.role, color.value_or(Color::white), is_neutral, other.is_royal}});
  return kind != Kind::exchange && color && other.role != Role::none;
}

/// "wKc7-->c6", "wKc7<-->bPh2", "-bPh2", "+bPa2", "bPh2=bS", "R ==> B". Says whether one is there.
bool take_printed_change(std::string_view& text, const Dialect& dialect, std::vector<Change>& all) {
  text = trim(text);
  const bool removes = take_prefix(text, "-") || take_prefix(text, "without ") ||
                       take_prefix(text, "ohne ") || take_prefix(text, "sans ");
  const bool adds = !removes && take_prefix(text, "+");
  const std::optional<PrintedMan> man = take_printed_man(text, dialect);
  if (!man) return false;
  std::string_view rest = trim(text);
  const bool exchanges = take_prefix(rest, "<-->") || take_prefix(rest, "<->");
  const bool moves =
      !exchanges && (take_arrow(rest) || (text.starts_with('-') && take_prefix(rest, "-")));
  std::vector<Change> changes;
  if (exchanges || moves || take_prefix(rest, "=")) {
    const std::optional<PrintedMan> other = take_printed_man(text = rest, dialect);
    if (removes || adds || !other ||
        !add_printed_pair(*man, *other,
                          exchanges ? Kind::exchange
                          : moves   ? Kind::move
                                    : Kind::add,
                          changes))
      return false;
  } else if (man->square && (removes || man->color)) {
    changes.push_back(removal_of(*man));
    if (!removes) changes.back().kind = Kind::add;
  }
  if (changes.empty() || (!text.empty() && !is_blank(text[0]))) return false;
  all.insert(all.end(), changes.begin(), changes.end());
  return true;
}

std::string in_plain_words(std::string_view written, const Language& language) {
  std::string plain = concat(' ', notation::with_latin_men(written, language), ' ');
  for (const auto& [sign, meaning] : {std::pair{"→", "->"},
                                      {"⟶", "->"},
                                      {"⇒", "=>"},
                                      {"↔", "<->"},
                                      {"–", "-"},
                                      {"—", "-"},
                                      {"−", "-"},
                                      {", ", " "},
                                      {" & ", " "},
                                      {". ", " "}})
    plain = replaced(std::move(plain), sign, meaning);
  return plain;
}

Twin read_whole_twin(std::string_view text, const Dialect& dialect, UnknownMen* unknown_men) {
  text = trim(text);
  const bool is_continued = take_prefix(text, "and then ") || take_prefix(text, "further ") ||
                            take_prefix(text, "continued ");
  const std::optional<Stipulation> stipulation = read_phrase(text, Setting::field).stipulation;
  std::string_view first = text;
  Twin twin;
  // A stipulation by itself may be in words.
  if (stipulation && stipulation_word(folded(take_word(first)))) {
    twin.changes = {
        {.kind = Kind::stipulation, .stipulation = parse_stipulation(std::exchange(text, ""))}};
  } else {
    twin = take_twin(text, dialect, unknown_men);
  }
  if (!trim(text).empty())
    throw InputError(ErrorCode::unsupported,
                     concat("unknown or fairy word ", quote(take_word(text))));
  twin.continued |= is_continued;
  return twin;
}

std::string operands_of(const Change& change) {
  const std::string from = square_name(change.from);
  const std::string to = square_name(change.to);
  switch (change.kind) {
    case Kind::add:
      return concat(
          ' ', change.piece.is_neutral ? "neutral" : lowercase(color_name(change.piece.color)),
          change.piece.is_royal ? " royal " : " ", fairy::code_of(change.piece.role), from);
    case Kind::remove: return ' ' + from;
    case Kind::substitute:
      return concat(' ', fairy::code_of(change.piece.role), ' ', fairy::code_of(change.substitute));
    case Kind::rotate: return concat(' ', degrees_of(change));
    case Kind::mirror: return concat(' ', from, "<-->", to);
    case Kind::polish_type: return "";
    case Kind::stipulation: return ' ' + to_string(change.stipulation);
    case Kind::conditions:
      return change.conditions.empty() ? " orthodox" : ' ' + join(change.conditions, " ");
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

Twin take_twin(std::string_view& text, const Dialect& dialect, UnknownMen* unknown_men) {
  Twin twin;
  for (std::string_view rest = text;; text = rest) {
    const std::string_view word = take_word(rest);
    if (std::string_view printed = text; take_printed_change(printed, dialect, twin.changes)) {
      rest = printed;
      continue;
    }
    if (!word.empty() && read_phrase(word, Setting::field).stipulation) {
      twin.changes.push_back({.kind = Kind::stipulation, .stipulation = parse_stipulation(word)});
      continue;
    }
    if (std::string_view named = text;
        lowercase(word) == "orthodox" || fairy::take_condition(named, fairy::Names::whole)) {
      twin.changes.push_back(take_twin_conditions(rest = text));
      continue;
    }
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
      take_changes(static_cast<Kind>(*found), word, rest, dialect, unknown_men, twin.changes);
    }
  }
}

Stipulation take_stipulation(std::string_view& text) {
  std::string word(take_word(text));
  const bool may_lack_length = is_one_of(lowercase(word), "pg spg dia") ||
                               (!word.empty() && contains("#=", word.back()) && !is_digit(word[0]));
  if (may_lack_length && !trim(text).empty() && is_digit(trim(text)[0])) word += take_word(text);
  return parse_stipulation(word);
}

Twin parse_twin(std::string_view text) {
  return read_whole_twin(in_plain_words(text, english), dialects[0], nullptr);
}

Twin read_twin(std::string_view written, Problem& problem, const Language* language) {
  const auto fits = [&problem](const Twin& twin) {
    Part part{.name = "", .setup = problem.diagram};
    if (!twin.continued) apply(twin, part);
  };
  std::array order = dialects;
  const auto is_nightrider = [](Piece man) { return fairy::code_of(man.role) == "N"; };
  order[0].has_nightriders =
      std::any_of(problem.diagram.men.begin(), problem.diagram.men.end(), is_nightrider);
  for (Dialect& dialect : order) {
    if (&dialect.language() == language) std::swap(dialect, order.front());
  }
  std::optional<Twin> misfit;
  // In an orthodox problem, "+wLb2" is a German bishop sooner than an English locust.
  std::optional<Twin> fairy_twin;
  for (const Dialect& dialect : order) {
    try {
      const Twin twin =
          read_whole_twin(in_plain_words(written, dialect.language()), dialect, nullptr);
      const bool brings_fairy_men = !is_fairy(problem) && is_fairy(Problem{.twins = {twin}});
      if (!misfit && !brings_fairy_men) misfit = twin;
      fits(twin);
      if (!brings_fairy_men) return twin;
      if (!fairy_twin) fairy_twin = twin;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the first language says why
    }
  }
  if (fairy_twin || misfit) return fairy_twin ? *fairy_twin : *misfit;
  try {
    return read_whole_twin(in_plain_words(written, order[0].language()), order[0],
                           &problem.unknown_men);
  } catch (const InputError& error) {
    // The fault may lie in any word, if the twin is in another language.
    throw InputError(error.code(), concat("in the twin '", printable(written.substr(0, 100)),
                                          "': ", error.what()));
  }
}

}  // namespace mansuba::problem
