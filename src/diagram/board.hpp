#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/placement.hpp"

namespace mansuba::diagram {

struct Arrow {
  board::Square from;
  board::Square to;
  int number;
  /// The defender's move: dashed, with a hollow number.
  bool is_reply = false;
};

/// What a tour adds to a board.
struct Marks {
  std::vector<board::Square> targets{};
  bool are_numbered = false;
  std::optional<board::Square> end{};
  std::optional<board::Square> end_beside{};
};

/// A chessboard of any size.
struct BoardScene {
  board::Placement placement;
  std::vector<Arrow> arrows{};
  /// Shown as a disc beside the board.
  std::optional<Color> turn{};
  Marks marks{};
  /// Seen from Black's side.
  bool is_turned = false;
};

BoardScene scene_of(const Position& position);
BoardScene scene_of(const tour::Puzzle& puzzle);

std::string draw(const BoardScene& scene, std::string_view title);

}  // namespace mansuba::diagram
