// Example, with <mansuba/notation.hpp>:
//   diagram::BoardScene scene = diagram::scene_of(parse_fen("k7/8/1K6/8/8/8/8/7R").setup());
//   scene.arrows.push_back({{7, 0}, {7, 7}, 1});
//   assert(contains(draw(scene, "Mate in 1"), "<title>Mate in 1</title>"));
#pragma once

#include <map>

#include "mansuba/board.hpp"
#include "mansuba/walk.hpp"

/// SVG images that need no other file. A title is for screen readers, and may be any text.
namespace mansuba::diagram {

struct Arrow {
  tour::Square from;
  tour::Square to;
  int number;
  /// The defender's move: dashed, with a hollow number.
  bool is_reply = false;
};

inline Arrow arrow_of(Move move, int number, bool is_reply) {
  return {tour::square_at(move.from), tour::square_at(move.to), number, is_reply};
}

/// What a tour adds to a board.
struct Marks {
  std::vector<tour::Square> targets{};
  bool are_numbered = false;
  std::optional<tour::Square> end{};
  std::optional<tour::Square> end_beside{};
};

/// An orthodox man's picture, turned clockwise.
struct Figure {
  Role role = Role::none;
  int quarter_turns = 0;

  friend bool operator==(const Figure&, const Figure&) = default;
};

/// A chessboard of any size.
struct BoardScene {
  tour::Placement placement;
  std::vector<Arrow> arrows{};
  /// Shown as a disc beside the board.
  std::optional<Color> turn{};
  Marks marks{};
  /// Seen from Black's side.
  bool is_turned = false;
  /// How each kind of fairy man is shown. Past 18 kinds some look alike.
  std::map<Role, Figure> figures{};
  /// Lines under the board.
  std::vector<std::string> legend{};

  [[nodiscard]] Figure figure_of(Role role) const;
};

/// With the figures and the legend of its fairy men.
BoardScene scene_of(const Setup& setup);
BoardScene scene_of(const tour::Puzzle& puzzle);
std::string draw(const BoardScene& scene, std::string_view title);

/// A grid with more rows or columns than this is drawn in square blocks of cells.
inline constexpr int most_cells_a_side = 120;

/// The grid with its walk, if any. A disc marks the cell where each kind is paid for.
std::string draw(const walk::Grid& grid, const std::optional<walk::Walk>& walk,
                 std::string_view title);

/// The width of the border around a board or a grid, in cells.
double margin_in_cells(int columns, int rows);

}  // namespace mansuba::diagram
