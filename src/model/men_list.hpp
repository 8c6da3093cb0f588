#pragma once

#include <vector>

#include "mansuba/problem.hpp"
#include "model/dialect.hpp"

/// Squares and men as Popeye's input lists them. Each call takes what it reads from the front of
/// `text`, and throws `InputError`.
namespace mansuba::problem {

/// Where the names of fairy men are added. Without such a list they are refused.
using FairyMen = std::vector<FairyName>;

struct PlacedMan {
  Square square;
  Piece piece;
};

/// The squares of a word such as "a2b2c2"; none for any other word.
std::vector<Square> squares_in(std::string_view word);

/// One or more squares, in any number of words, but no more words than hold `most`.
std::vector<Square> take_squares(std::string_view& text, std::string_view purpose,
                                 std::size_t most = 64);

Role role_named(std::string_view name, const Dialect& dialect, FairyMen* fairy_men);
Role fairy_role_named(std::string_view name, FairyMen* fairy_men);

/// "white Kc8 Pa2b2 black Ka8", up to the first word that is no part of such a list.
std::vector<PlacedMan> take_men(std::string_view& text, const Dialect& dialect,
                                FairyMen* fairy_men);

}  // namespace mansuba::problem
