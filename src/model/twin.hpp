#pragma once

#include "model/dialect.hpp"

namespace mansuba::problem {

/// Takes a twin from the front of `text`, up to the first word that is no part of one. Throws
/// `InputError`.
Twin take_twin(std::string_view& text, const Dialect& dialect, UnknownMen* unknown_men);
/// The same for all that is `written`, whose fairy men are added to the problem's. The words and
/// letters are those of `language` if that reads it, and otherwise of one that fits the diagram.
Twin read_twin(std::string_view written, Problem& problem, const Language* language);

/// Popeye's "h#2" or "h# 2", from the front of `text`.
Stipulation take_stipulation(std::string_view& text);

/// The dialect's word for a kind of change.
std::string_view word_for(Change::Kind kind, const Dialect& dialect);

/// "a" to "z", then "z1", "z2" and so on, as Popeye has them.
inline std::string part_name(std::size_t index) {
  return index < 26 ? concat(static_cast<char>('a' + index)) : concat('z', index - 25);
}

/// Where a rotation or a reflection takes `square`.
Square turned(const Change& change, Square square);
/// The angle of a rotation, anticlockwise.
int degrees_of(const Change& change);

/// Throws `InputError` when the change needs a man that is not there, or takes one off the board.
void apply(const Change& change, Part& part);
/// All its changes. As in Popeye, a continued twin's conditions join those before it.
void apply(const Twin& twin, Part& part);

}  // namespace mansuba::problem
