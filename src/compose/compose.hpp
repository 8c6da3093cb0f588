#pragma once

#include "base/meter.hpp"
#include "base/random.hpp"
#include "chess/board.hpp"
#include "mansuba/board.hpp"
#include "mansuba/compose.hpp"
#include "notation/epd.hpp"

namespace mansuba::compose {

/// A puzzle with exactly one solution, of exactly the length that was wished.
struct Composition {
  /// The fields and operations of its EPD line.
  std::string fields;
  std::vector<notation::Operation> operations;
  /// Equal for two puzzles that are turned or mirrored images of each other.
  std::string pattern;
};

/// Try number `attempt` at a valid specification. It gives none, or some related puzzles of which
/// only one should be used, the best first. They depend on the first three arguments alone.
/// Throws `OutOfBudget`.
std::vector<Composition> compose(const Specification& specification, std::uint64_t seed,
                                 std::uint64_t attempt, const Budget& budget);

using Composer = std::vector<Composition>(const Specification& specification, Random& random,
                                          Meter& meter);
Composer compose_mate, compose_helpmate, compose_tour;

/// The least spelling of the men and targets among all turns and mirrors of their board.
std::string pattern_of(const tour::Placement& placement, const std::vector<tour::Square>& targets);

/// Whether each side's men are its first sixteen, or promoted from the pawns that it lacks.
bool could_arise_in_game(const std::vector<Piece>& men);

/// For a board of at most sixteen such men, with no rights. It errs towards false: the pawns have
/// come with captures to spare, no man is shut in or out by pawns that never moved, and two moves a
/// side can be taken back without giving back a man.
bool could_arise_in_game(const chess::Board& board);

}  // namespace mansuba::compose
