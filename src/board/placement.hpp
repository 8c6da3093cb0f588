#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "mansuba/position.hpp"
#include "mansuba/tour.hpp"

/// Squares and men on a board of any size, with no rules.
namespace mansuba::board {

// The public interface gave these out with the tours.
using tour::Man;
using tour::max_side;
using tour::Square;

struct Placement {
  int files = 8;
  int ranks = 8;
  std::vector<Man> men{};
};

/// To and from the chess core's numbering of an 8 x 8 board.
inline int index_of(Square square) { return 8 * square.rank + square.file; }
inline Square square_at(int index) { return {index % 8, index / 8}; }

inline std::string name_of(Square square) {
  return concat(static_cast<char>('a' + square.file), square.rank + 1);
}

Piece piece_on(const std::vector<Man>& men, Square square);

Placement placement_of(const Setup& setup);

}  // namespace mansuba::board
