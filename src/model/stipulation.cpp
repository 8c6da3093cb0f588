#include <cmath>

#include "mansuba/text.hpp"
#include "model/phrase.hpp"

namespace mansuba::problem {

double moves_in(const Stipulation& stipulation, int plies) {
  if (stipulation.series) return plies - (stipulation.play == Play::direct ? 0 : 1);
  return (plies + (stipulation.play == Play::direct ? 1 : 0)) / 2.0;
}

std::string length_text(const Stipulation& stipulation, int plies) {
  const double moves = moves_in(stipulation, plies);
  return concat(static_cast<int>(moves), moves > std::floor(moves) ? ".5" : "");
}

int fewest_plies(const Stipulation& stipulation) {
  if (stipulation.series) return stipulation.play == Play::direct ? 1 : 2;
  return 2 - stipulation.plies % 2;
}

Color first_mover(const Stipulation& stipulation, Color role) {
  const bool helper_starts =
      stipulation.play == Play::help && (stipulation.series || stipulation.plies % 2 == 0);
  return helper_starts ? opponent(role) : role;
}

void validate(const Stipulation& stipulation) {
  if (stipulation.series && stipulation.play == Play::reflex)
    throw InputError(ErrorCode::unsupported, "series reflex play is not supported");
  const double moves = stipulation.plies > 1000 ? 1000 : moves_in(stipulation, stipulation.plies);
  if (moves <= 0 || moves > longest_problem)
    throw InputError(ErrorCode::out_of_range,
                     concat("a stipulation has from 1 to ", longest_problem, " moves"));
  if (is_forced(stipulation) && moves > std::floor(moves))
    throw InputError(ErrorCode::unsupported, "only help play can have half a move");
}

Stipulation parse_stipulation(std::string_view text) try {
  const Phrase phrase = read_phrase(text, Setting::field);
  if (!phrase.stipulation ||
      phrase != Phrase{phrase.stipulation, phrase.is_in_words, phrase.language})
    throw InputError(ErrorCode::unsupported,
                     "expected #n or =n, perhaps after h, s, r, ser-, ser-h or ser-s");
  validate(*phrase.stipulation);
  return *phrase.stipulation;
} catch (const InputError& error) {
  throw InputError(error.code(),
                   concat("the stipulation ", quote(text), " is not supported: ", error.what()));
}

std::string to_string(const Stipulation& stipulation) {
  constexpr std::array play_letters{"", "h", "s", "r"};
  return concat(stipulation.series ? "ser-" : "", play_letters[static_cast<int>(stipulation.play)],
                stipulation.goal == Goal::mate ? '#' : '=',
                length_text(stipulation, stipulation.plies));
}

}  // namespace mansuba::problem
