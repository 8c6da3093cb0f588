#pragma once

#include <optional>
#include <string>

#include "mansuba/board.hpp"
#include "mansuba/problem.hpp"

/// The words of a phrase, in the languages in which problems are printed. All take folded words.
namespace mansuba::problem {

/// In lower case, also for accented and Russian letters.
std::string folded(std::string_view text);

/// What a word adds to a stipulation, as "Serienzughilfsmatt", "aidé" and "threemover" do.
struct StipulationWord {
  std::optional<Play> play{};
  std::optional<Goal> goal{};
  bool series = false;
  int moves = 0;
};
std::optional<StipulationWord> stipulation_word(std::string_view word);

/// What stands before the sign of the goal, as in "hs#3".
std::optional<Play> play_lettered(std::string_view letters);

/// In digits or in words.
std::optional<int> number_in(std::string_view word);

/// German or French, for a word that shows it; otherwise null.
const Language* language_of(std::string_view word);

/// They say nothing that the stipulation does not.
inline constexpr std::string_view idle_words =
    "to play plays and in en within by for a the find start starts begin begins forced gives give "
    "direct less fewer each je stipulation stip forderung énoncé am zieht setzt beginnt und les "
    "jouent joue et font fait de direkt в &";
inline constexpr std::string_view moves_words =
    "move moves zügen zuegen züge zug zuge coups coup jugadas mosse zetten ход хода ходов";
inline constexpr std::string_view solutions_words =
    "sol sols solution solutions lösung lösungen loesung loesungen lös решения решений решение "
    "ways";
/// A number follows them, as in "Problem #3".
inline constexpr std::string_view numbered_words =
    "puzzle problem game no nr number position exercise diagram chapter round board scenario test "
    "lesson level part set week page sheet";
/// Teachers put these in a title. They describe a mate, and change no rule.
inline constexpr std::string_view describing_words =
    "puzzles problems exercises positions of with from easy medium hard simple basic advanced "
    "smothered back rank backrank king queen rook bishop knight pawn sacrifice promotion "
    "underpromotion tactics practice homework beginner beginners training chess lichess";

}  // namespace mansuba::problem
