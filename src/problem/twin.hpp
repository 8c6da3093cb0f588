#pragma once

#include "mansuba/problem.hpp"
#include "problem/dialect.hpp"

namespace mansuba::problem {

/// Takes a twin from the front of `text`, up to the first word that is no part of one. Throws
/// `InputError`.
Twin take_twin(std::string_view& text, const Dialect& dialect);

/// As `parse_twin` reads it.
std::string to_string(const Twin& twin);

/// The dialect's word for a kind of change.
std::string_view word_for(Change::Kind kind, const Dialect& dialect);

/// Where a rotation or a reflection takes `square`.
Square turned(const Change& change, Square square);
/// The angle of a rotation, anticlockwise.
int degrees_of(const Change& change);

/// Throws `InputError` when the change needs a man that is not there, or takes one off the board.
void apply(const Change& change, Setup& setup, Stipulation& stipulation);

}  // namespace mansuba::problem
