#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mansuba/position.hpp"
#include "mansuba/tour.hpp"

namespace mansuba::diagram {

struct Arrow {
  tour::Square from;
  tour::Square to;
  int number;
  /// The defender's move: dashed, with a hollow number.
  bool is_reply = false;
};

/// A chessboard of any size. For a mate, `board` holds only the men.
struct BoardScene {
  tour::Puzzle board;
  std::vector<Arrow> arrows{};
  /// Shown as a disc beside the board.
  std::optional<Color> turn{};
};

BoardScene scene_of(const Position& position);

std::string draw(const BoardScene& scene, std::string_view title);

}  // namespace mansuba::diagram
