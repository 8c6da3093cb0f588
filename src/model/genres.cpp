#include "model/genres.hpp"

#include "model/vocabulary.hpp"

namespace mansuba::problem {
namespace {

/// Takes words from the front of a list.
class Words {
 public:
  explicit Words(std::span<const std::string> words) : words_(words) {}

  [[nodiscard]] std::string_view next() const {
    return taken < words_.size() ? std::string_view(words_[taken]) : "";
  }
  bool take(std::string_view choices) {
    return !next().empty() && is_one_of(next(), choices) && ++taken > 0;
  }
  bool take(std::string_view firsts, std::string_view seconds) {
    if (!take(firsts)) return false;
    return take(seconds) || (--taken, false);
  }

  std::size_t taken = 0;

 private:
  std::span<const std::string> words_;
};

/// Of "7", "7.0" or "7.5".
std::optional<int> plies_in(std::string_view moves) {
  const bool has_half = moves.ends_with(".5");
  if (has_half || moves.ends_with(".0")) moves.remove_suffix(2);
  const std::optional<int> whole = number_in(moves);
  return whole >= 0 ? std::optional(2 * *whole + (has_half ? 1 : 0)) : std::nullopt;
}

std::optional<Shorter> short_form(std::string_view letters, Setting setting) {
  if (letters == "dia") return Shorter::by_moves;
  if (is_one_of(letters, "spg kbp")) return Shorter::any;
  if (letters == "pg" || (setting == Setting::field && is_one_of(letters, "bp pj")))
    return Shorter::none;
  return std::nullopt;
}

}  // namespace

std::optional<GenreWords> proof_game_in(std::span<const std::string> all, Setting setting) {
  Words words(all);
  const bool is_shortest =
      words.take("shortest kürzeste kuerzeste") || words.take("plus", "courte");
  const bool is_spelled_out = words.take("proofgame proof-game beweispartie") ||
                              words.take("proof", "game") || words.take("partie", "justificative");
  std::optional<Shorter> shorter = is_shortest ? Shorter::any : Shorter::none;
  std::string_view length;
  if (!is_spelled_out) {
    const std::string_view word = words.next();
    const std::size_t letters = std::min(word.find_first_of("0123456789"), word.size());
    shorter = is_shortest ? std::nullopt : short_form(word.substr(0, letters), setting);
    length = word.substr(letters);
    ++words.taken;
  }
  if (!shorter) return std::nullopt;
  const bool has_link = length.empty() && words.take("in en");
  if (length.empty()) {
    if (words.take("exactly genau exactement")) shorter = Shorter::none;
    length = words.next();
    ++words.taken;
  }
  std::optional<int> plies = plies_in(length);
  if (!plies ||
      (setting == Setting::title && !is_spelled_out && !has_link && !contains(length, '.')))
    return std::nullopt;
  if (words.take("half-moves halfmoves half-move plies ply halbzügen halbzüge halbzuegen "
                 "einzelzügen demi-coups") ||
      words.take("half single", "moves move")) {
    if (*plies % 2 != 0) return std::nullopt;
    *plies /= 2;
  } else if (*plies % 2 == 0 && words.take("1/2 .5")) {
    ++*plies;
  }
  return GenreWords{{Play::help, Goal::diagram, *plies, false, *shorter}, words.taken};
}

std::optional<GenreWords> study_in(std::span<const std::string> all) {
  Words words(all);
  words.take("study studie étude");
  if (words.take("white weiß weiss")) {
    while (words.take("to play plays move moves and zieht und hält")) continue;
  }
  if (words.take("+ win wins gewinn gewinnt gain выигрыш"))
    return GenreWords{{.goal = Goal::win}, words.taken};
  // "= 2" is a stalemate in two.
  if (words.take("= draw draws remis nulle ничья") && !number_in(words.next()))
    return GenreWords{{.goal = Goal::draw}, words.taken};
  return std::nullopt;
}

}  // namespace mansuba::problem
