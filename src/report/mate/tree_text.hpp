#pragma once

#include <string>

#include "mate/choices.hpp"

namespace mansuba::report {

/// The key, its threat, and the defences grouped by their answer. As in problem books, the
/// attacker's moves are "2." and the defender's "2...", whichever colour they are.
std::string tree_text(const Position& position, const mate::Tree& tree, bool threats_were_sought);

/// A line for each position after the key that has a dual or several threats; empty if none has.
std::string choices_text(const Position& position, const mate::Tree& tree,
                         const mate::Choices& choices);

}  // namespace mansuba::report
