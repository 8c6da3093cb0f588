#pragma once

#include "themes/play.hpp"

namespace mansuba::themes {

/// A position in which the side to move is mated.
struct Mate {
  explicit Mate(const Board& mated);

  /// The mating side's men that attack a square, with the king lifted.
  [[nodiscard]] Bitboard guards_of(int square) const;
  [[nodiscard]] bool is_checked_by(Role role) const { return (checkers & mating(role)) != 0; }
  [[nodiscard]] Bitboard mating(Role role) const {
    return chess::enemy_men(board) & chess::men_with_role(board, role);
  }
  /// The mated side's men who could parry the check if they were not pinned, and what pins them.
  [[nodiscard]] Bitboard pinned_parriers() const;
  [[nodiscard]] Bitboard pinner_of(int square) const;
  /// If each square of the king's field is denied him for one reason only: the men that take part.
  [[nodiscard]] std::optional<Bitboard> pure_cast() const;
  /// What it lacks of a mate in which one bishop checks, and he and another guard all the flights.
  [[nodiscard]] int lack_of_two_bishops(bool from_both_sides) const;

  Board board;
  int king;
  /// The squares next to him, and those of them that his own men stand on.
  Bitboard field;
  Bitboard blocks;
  Bitboard checkers;
};

/// The mate at the end of a trace, if it ends in one.
std::optional<Mate> mate_of(const Trace& trace);

/// For counting what a position lacks of a pattern.
constexpr int unless(bool holds) { return holds ? 0 : 1; }

}  // namespace mansuba::themes
