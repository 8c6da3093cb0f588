#pragma once

#include "model/phrase.hpp"

/// The stipulations of proof games and studies, whose words follow no pattern of the others.
namespace mansuba::problem {

struct GenreWords {
  Stipulation stipulation;
  /// How many of the words say it.
  std::size_t count;
};

/// If `all` the folded words start with a proof game and its length: "pg 7.5", "dia7.5", "shortest
/// proof game in 15 half-moves". In a title, a short form with a whole number may be a page or a
/// diagram.
std::optional<GenreWords> proof_game_in(std::span<const std::string> all, Setting setting);

/// If they start with "+", "=", "win" or "draw", or with "white to play and win" or the like.
std::optional<GenreWords> study_in(std::span<const std::string> all);

}  // namespace mansuba::problem
