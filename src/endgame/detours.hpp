#pragma once

#include <functional>
#include <optional>
#include <span>

#include "chess/board.hpp"
#include "endgame/row.hpp"

/// Whether another move in a study is a way of its own, or only a detour back to the solution.
namespace mansuba::endgame {

/// The solution so far.
struct Line {
  /// The last two are the position in which White has the choice, and that after the stated move.
  std::span<const chess::Board> positions;
  /// The side that has White's role.
  Color white;
  /// To mate by White in a win, and by Black in a draw.
  std::function<Distance(const chess::Board&)> distance;
};

/// Whether White cannot force mate from a won position without coming to one of the line's. Nothing
/// if it needs more than `bytes` to tell.
std::optional<bool> must_return(const Line& line, const chess::Board& board, std::size_t bytes);

/// Whether in a draw, within a few moves, Black can leave White no way to hold but through a
/// position of the line.
bool is_forced_back(const Line& line, const chess::Board& board);

}  // namespace mansuba::endgame
