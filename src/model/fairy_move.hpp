#pragma once

#include "mansuba/board.hpp"
#include "mansuba/problem.hpp"

/// Fairy moves as people write them. Codes such as G2 and 15 leave no grammar that parts a move by
/// itself, so a word is held against each legal step.
namespace mansuba::notation {

/// The size of an effect in brackets at the start of `text`, such as "[+bSg8]", "[wRa1->h1]",
/// "(Sg8)" or "(=wB)"; 0 for anything else.
std::size_t effect_size(std::string_view text);

/// Whether it has the form of one, whatever the men.
bool looks_like_fairy_move(std::string_view word);

/// Whether the word may mean the step. It may leave out effects, but not name false ones. With
/// `n_is_knight`, N is not the nightrider.
bool may_mean(std::string_view word, const problem::Step& step, const Language& language,
              bool n_is_knight);

}  // namespace mansuba::notation
