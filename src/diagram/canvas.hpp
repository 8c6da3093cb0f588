#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/piece.hpp"

namespace mansuba::diagram {

struct Point {
  double x;
  double y;
};

/// Marks differ in lightness and shape as well as hue, for print and for colour-blind eyes.
namespace ink {
inline constexpr std::string_view dark = "#1d2530";
inline constexpr std::string_view paper = "#fff";
inline constexpr std::string_view faint = "#5b6675";
inline constexpr std::string_view light_square = "#f3ecdc";
inline constexpr std::string_view dark_square = "#bcc7b4";
inline constexpr std::string_view route = "#0b57a4";
inline constexpr std::string_view reply = "#b04a00";
inline constexpr std::string_view target = "#f5b71d";
}  // namespace ink

/// Every board is drawn in cells of this size, inside this margin.
inline constexpr double cell_size = 40;
double margin_for(int columns, int rows);

/// Text made safe for XML and HTML, in content and in attributes.
std::string escape_markup(std::string_view text);

/// A finished image with `prefix` before each of its ids, so that several can share a page.
std::string with_id_prefix(std::string_view svg, std::string_view prefix);

/// An SVG image of a board. Letters are strokes and pieces are paths, so it needs no other file.
class Canvas {
 public:
  Canvas(int columns, int rows);

  /// Rows count from 0 at the top.
  [[nodiscard]] static Point centre(double column, double row) {
    return {(column + 0.5) * cell_size, (row + 0.5) * cell_size};
  }
  [[nodiscard]] double margin() const { return margin_; }

  /// Path data for a run of cells in one row.
  static std::string cells(int column, int row, int count = 1);

  void fill(std::string_view path, std::string_view color, std::string_view attributes = "");
  void stroke(std::string_view path, std::string_view color, double width,
              std::string_view attributes = "");
  void disc(Point at, double radius, std::string_view color, std::string_view rim,
            double rim_width);
  /// Digits and letters, centred on `at`.
  void label(std::string_view text, Point at, double height, std::string_view color);
  /// A label in a disc, solid or hollow.
  void badge(std::string_view text, Point at, double radius, std::string_view color, bool is_solid);
  /// One letter in each of many cells, in few bytes.
  void letters(const std::vector<std::pair<char, Point>>& placed, double height,
               std::string_view color);
  /// An orthodox man. A neutral one is half white and half black.
  void piece(Piece piece, Point at, double size, int quarter_turns = 0);
  void star(Point at, double radius);
  void arrow(Point from, Point to, std::string_view color, bool is_dashed);
  void frame();
  /// It makes the picture taller.
  void add_line_below(std::string_view text);

  /// `title` is for screen readers and may be any text.
  [[nodiscard]] std::string finish(std::string_view title) const;

 private:
  std::string glyph_id(char letter);

  double width_;
  double height_;
  double margin_;
  double below_ = 0;
  std::map<std::string, std::string> definitions_;  // path data by id
  std::string body_;
};

}  // namespace mansuba::diagram
