#pragma once

#include <algorithm>
#include <functional>

#include "themes/mate.hpp"

/// What several themes ask.
namespace mansuba::themes {

/// Where Black's king can go in the diagram and after the key, castling aside.
struct Flights {
  /// None in a problem without a key, or in one move.
  explicit Flights(const Play& play);

  [[nodiscard]] int gain() const { return std::popcount(after) - std::popcount(before); }
  /// The key, and each of these moves of the king with its answer.
  [[nodiscard]] Lines lines(const Play& play, Bitboard squares) const;

  int king = 0;
  Bitboard before = 0;
  Bitboard after = 0;
};

inline Lines if_shown(bool is_shown, Lines lines) { return is_shown ? std::move(lines) : Lines{}; }

/// The first clean trace with a chosen move that passes the test.
Lines trace_with(const Play& play, const std::function<bool(const Trace&, std::size_t ply)>& test);

/// The lines of the variations, if at least so many of them have different answers.
Lines with_different_answers(const Phase& phase, const std::vector<const Defence*>& defences,
                             std::size_t least);

/// The lines in which one man of this colour and role makes so many different moves from one
/// square. Black's defences must each bring another answer. White's moves may be answers, or tries
/// and the key.
Lines all_moves_of_one(const Play& play, Color color, Role role, std::size_t moves);

/// The defences of `one` that are variations in both phases, with another answer in each.
std::vector<const Defence*> changed_between(const Phase& one, const Phase& other);

/// Whether a check by `move` relies on the line of the black man on `shut` being closed on `cut`:
/// with that square empty, he could parry it over there, or would pin the man that makes it.
bool depends_on_cut(const Board& board, Move move, int shut, int cut);

/// Whether a move is legal and mates, where its side may have to be given the turn.
bool mates(const Board& board, Move move);

}  // namespace mansuba::themes
