#include "model/fairy_move.hpp"

#include <algorithm>

#include "model/spelling.hpp"
#include "model/written_move.hpp"

namespace mansuba::notation {
namespace {

using problem::Effect;
using problem::Step;

bool starts_with_square(std::string_view text) {
  return text.size() > 1 && contains("abcdefgh", text[0]) && contains("12345678", text[1]);
}

/// One word, against one step.
class Comparison {
 public:
  Comparison(const Step& step, const Language& language, bool n_is_knight)
      : step_(step),
        language_(language),
        dialect_(&language - languages.data() < 3 ? &language - languages.data() : 0),
        n_is_knight_(n_is_knight) {}

  [[nodiscard]] bool fits(std::string_view word) const {
    const std::size_t brackets = std::min(word.find_first_of("[("), word.size());
    std::string_view move = word.substr(0, brackets);
    const std::string_view signs = move.substr(std::min(move.find_first_of("=+#!?"), move.size()));
    move.remove_suffix(signs.size());
    if (move.ends_with("ep") || move.ends_with("e.p"))
      move.remove_suffix(move.size() - move.rfind('e'));
    const std::string changes = concat(signs, word.substr(brackets));
    const std::optional<WrittenMove> plain = parse_written_move(move, language_);
    if (plain && plain->castling != Castling::none)
      return step_.kind == Step::Kind::castling && fits_changes(changes) &&
             (plain->castling == Castling::king_side) == (step_.move.to > step_.move.from);
    if (fits_way(move, changes, step_.role == Role::pawn)) return true;
    if (step_.is_neutral) take_prefix(move, dialect_ == 2 ? "u" : "n");
    if (step_.is_royal) take_prefix(move, dialect_ == 1 ? "k" : "r");
    for (const std::size_t size : {0, 1, 2}) {
      const bool is_named = size == 0 ? step_.role == Role::pawn
                                      : move.size() > size && is_upper_or_digit(move[0]) &&
                                            names(move.substr(0, size), step_.role);
      if (is_named && fits_way(move.substr(size), changes, true)) return true;
    }
    return false;
  }

 private:
  static bool is_upper_or_digit(char c) { return is_upper(c) || is_digit(c); }

  [[nodiscard]] bool names(std::string_view code, Role role) const {
    if (code == "n" || (code == "N" && n_is_knight_)) return role == Role::knight;
    if (code == "nn") code = "N";
    return fairy::role_coded(code, dialect_) == role ||
           (code.size() == 1 && code != "N" && language_.role_of(code[0]) == role);
  }

  /// The squares, and perhaps a promotion without its sign. With no man's name it takes two
  /// squares.
  [[nodiscard]] bool fits_way(std::string_view way, std::string changes, bool is_named) const {
    const std::string from = square_name(step_.move.from);
    const bool is_whole = way.size() > 3 && has_square(way.substr(2)) && take_prefix(way, from);
    if (!is_whole && !is_named) return false;
    const bool has_file = !is_whole && !starts_with_square(way) &&
                          (take_prefix(way, from.substr(0, 1)) || take_prefix(way, from.substr(1)));
    const bool says_capture = way.find_first_of("x:*") != npos;
    std::vector<Square> squares;
    for (;; way.remove_prefix(2)) {
      way.remove_prefix(std::min(way.find_first_not_of("-x:*"), way.size()));
      if (!starts_with_square(way)) break;
      squares.push_back(static_cast<Square>(8 * (way[1] - '1') + way[0] - 'a'));
    }
    if (!way.empty()) changes.insert(0, concat('=', way));
    const bool captures = step_.captured != Role::none;
    const bool lacks_file = step_.role == Role::pawn && captures && !is_whole && !has_file;
    return !squares.empty() && squares.back() == step_.move.to &&
           std::all_of(squares.begin(), squares.end() - 1,
                       [this](Square square) { return is_on_the_way(square); }) &&
           (says_capture ? captures : !lacks_file) && fits_changes(changes);
  }

  [[nodiscard]] bool is_on_the_way(Square square) const {
    return std::any_of(step_.effects.begin(), step_.effects.end(), [square](const Effect& effect) {
      return effect.square == square &&
             (effect.kind == Effect::Kind::capture || effect.kind == Effect::Kind::launch);
    });
  }

  /// Every square and every man that is named must be an effect's, and a promotion must be named.
  [[nodiscard]] bool fits_changes(std::string_view changes) const {
    bool has_promotion = promotion_of(step_) == Role::none;
    for (const std::string_view part : split_words(changes, "[]()=+#!?->,")) {
      const bool ends_in_square =
          part.size() > 1 && starts_with_square(part.substr(part.size() - 2));
      const std::string_view square = part.substr(part.size() - (ends_in_square ? 2 : 0));
      const std::string_view man = part.substr(0, part.size() - square.size());
      const auto is_meant = [&](const Effect& effect) {
        const bool is_there =
            square.empty() || square == square_name(effect.square) ||
            (effect.kind == Effect::Kind::transfer && square == square_name(effect.from));
        return effect.kind >= Effect::Kind::promotion && is_there && is_name_of(man, effect.piece);
      };
      if (std::none_of(step_.effects.begin(), step_.effects.end(), is_meant)) return false;
      has_promotion |= square.empty() && is_name_of(man, {promotion_of(step_), step_.mover,
                                                          step_.is_neutral, step_.is_royal});
    }
    // In "b8=wQ" under Andernach chess the promoted man has changed colour too.
    return has_promotion || find_effect(step_, Effect::Kind::new_color) != nullptr;
  }

  /// It may give the colour, the kind, both or neither.
  [[nodiscard]] bool is_name_of(std::string_view name, Piece piece) const {
    if (name.empty() || names(name, piece.role)) return true;
    const std::string token = fairy::token_of(piece, dialect_);
    const bool has_prefix = take_prefix(name, token.substr(0, 1));
    if (piece.is_royal) take_prefix(name, token.substr(1, 1));
    return (has_prefix && name.empty()) || names(name, piece.role);
  }

  const Step& step_;
  const Language& language_;
  std::size_t dialect_;
  bool n_is_knight_;
};

}  // namespace

std::size_t effect_size(std::string_view text) {
  if (text.empty() || !contains("[(", text[0])) return 0;
  const std::size_t end = text.substr(0, 24).find(text[0] == '[' ? ']' : ')');
  const std::string_view inside = text.substr(1, end - 1);
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || contains("+=->", c); };
  return end != npos && end > 1 && !inside.ends_with('+') &&
                 std::all_of(inside.begin(), inside.end(), fits)
             ? end + 1
             : 0;
}

bool looks_like_fairy_move(std::string_view word) {
  word = word.substr(0, word.find_first_of("[(=+#!?"));
  if (is_one_of(word, "0-0 0-0-0 O-O O-O-O")) return true;
  const std::size_t name = std::min(word.find_first_of("abcdefghx:*", 1), word.size());
  return name <= 4 && word.size() >= name + 2 && word.size() <= name + 9 &&
         starts_with_square(word.substr(word.size() - 2)) &&
         word.find_first_not_of("abcdefgh12345678x:*-", name) == npos;
}

bool may_mean(std::string_view word, const Step& step, const Language& language, bool n_is_knight) {
  return Comparison(step, language, n_is_knight)
      .fits(replaced(replaced(with_latin_men(word, language), "×", "x"), "–", "-"));
}

}  // namespace mansuba::notation
