#include <cmath>

#include "mansuba/text.hpp"
#include "model/phrase.hpp"

namespace mansuba::problem {

double moves_in(const Stipulation& stipulation, int plies) {
  if (stipulation.series) return plies - plies_after_series(stipulation);
  return (plies + (stipulation.play == Play::direct ? 1 : 0)) / 2.0;
}

std::string length_text(const Stipulation& stipulation, int plies) {
  const double moves = moves_in(stipulation, plies);
  return concat(static_cast<int>(moves), moves > std::floor(moves) ? ".5" : "");
}

int fewest_plies(const Stipulation& stipulation) {
  if (stipulation.shorter != Shorter::by_moves)
    return stipulation.shorter == Shorter::any ? 1 : stipulation.plies;
  if (stipulation.series) return plies_after_series(stipulation) + 1;
  if (stipulation.play == Play::helpself) return 2 + stipulation.plies % 2;
  return 2 - stipulation.plies % 2;
}

Color first_mover(const Stipulation& stipulation, Color role) {
  if (is_proof_game(stipulation)) return Color::white;
  // The last move is White's in a helpmate, and Black's in a helpselfmate.
  const bool is_even = stipulation.plies % 2 == 0;
  const bool helper_starts =
      is_helped(stipulation) && (stipulation.series || is_even == (stipulation.play == Play::help));
  return helper_starts ? opponent(role) : role;
}

void validate(const Stipulation& stipulation) {
  if (stipulation.series && stipulation.play == Play::semi_reflex)
    throw InputError(ErrorCode::unsupported, "series semi-reflex play is not supported");
  if (stipulation.goal == Goal::any && stipulation != Stipulation{.goal = Goal::any})
    throw InputError(ErrorCode::unsupported, "only ~1 lists moves");
  if (is_study(stipulation) && stipulation != Stipulation{.goal = stipulation.goal})
    throw InputError(ErrorCode::unsupported, "a study is direct play with no length");
  if (is_proof_game(stipulation) ? stipulation.play != Play::help || stipulation.series
                                 : stipulation.shorter != Shorter::by_moves)
    throw InputError(ErrorCode::unsupported, "a proof game is help play to the diagram");
  const double moves = stipulation.plies > 1000 ? 1000 : moves_in(stipulation, stipulation.plies);
  if (moves <= 0 || moves > longest_problem || stipulation.plies < fewest_plies(stipulation))
    throw InputError(ErrorCode::out_of_range,
                     concat("a stipulation has from 1 to ", longest_problem, " moves"));
  if (is_forced(stipulation) && moves > std::floor(moves))
    throw InputError(ErrorCode::unsupported, "only help play can have half a move");
}

Stipulation parse_stipulation(std::string_view text) try {
  const Phrase phrase = read_phrase(text, Setting::field);
  if (!phrase.stipulation ||
      phrase != Phrase{phrase.stipulation, phrase.is_in_words, phrase.language})
    throw InputError(ErrorCode::unsupported, std::string(known_stipulations));
  validate(*phrase.stipulation);
  return *phrase.stipulation;
} catch (const InputError& error) {
  throw InputError(error.code(),
                   concat("the stipulation ", quote(text), " is not supported: ", error.what()));
}

std::string to_string(const Stipulation& stipulation) {
  if (is_study(stipulation)) return stipulation.goal == Goal::win ? "+" : "=";
  if (is_proof_game(stipulation))
    return concat(std::array{"dia", "PG ", "SPG "}[static_cast<int>(stipulation.shorter)],
                  stipulation.plies / 2, stipulation.plies % 2 == 0 ? ".0" : ".5");
  constexpr std::array play_letters{"", "h", "s", "r", "hs", "semi-r"};
  return concat(stipulation.series ? "ser-" : "", play_letters[static_cast<int>(stipulation.play)],
                "#=~"[static_cast<int>(stipulation.goal)],
                length_text(stipulation, stipulation.plies));
}

}  // namespace mansuba::problem
