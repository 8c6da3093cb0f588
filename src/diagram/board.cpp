#include <algorithm>
#include <cmath>

#include "diagram/canvas.hpp"
#include "diagram/markup.hpp"
#include "mansuba/diagram.hpp"

namespace mansuba::diagram {
namespace {

class BoardPainter {
 public:
  explicit BoardPainter(const BoardScene& scene)
      : scene_(scene),
        board_(scene.placement),
        marks_(scene.marks),
        is_turned_(scene.is_turned),
        canvas_(board_.files, board_.ranks) {}

  void squares() {
    std::array<std::string, 2> paths;
    for (int row = 0; row < board_.ranks; ++row) {
      for (int column = 0; column < board_.files; ++column)
        paths[(column + row + (is_turned_ ? board_.files : board_.ranks)) % 2] +=
            Canvas::cells(column, row);
    }
    canvas_.fill(paths[0], ink::light_square);
    canvas_.fill(paths[1], ink::dark_square);
    canvas_.frame();
    const double outside = canvas_.margin() / 2;
    for (int file = 0; file < board_.files; ++file) {
      canvas_.label(concat(static_cast<char>('a' + file)),
                    {centre({file, 0}).x, board_.ranks * cell_size + outside}, 0.85 * outside,
                    ink::faint);
    }
    for (int rank = 0; rank < board_.ranks; ++rank)
      canvas_.label(concat(rank + 1), {-outside, centre({0, rank}).y}, 0.75 * outside, ink::faint);
  }

  void turn(Color color) {
    const bool is_white = color == Color::white;
    const Point at{board_.files * cell_size + canvas_.margin() / 2,
                   is_white != is_turned_ ? board_.ranks * cell_size - 10 : 10};
    canvas_.disc(at, 6, is_white ? ink::paper : ink::dark, ink::dark, 1.4);
  }

  /// The last square has a frame; the square to end beside, a dashed one around its neighbours.
  void ends() {
    const auto box = [this](tour::Square square, double reach) {
      const Point at = centre(square);
      const auto inside = [](double value, int cells) {
        return std::clamp(value, 3.0, cells * cell_size - 3);
      };
      return markup("M{0} {1}H{2}V{3}H{0}z", inside(at.x - reach, board_.files),
                    inside(at.y - reach, board_.ranks), inside(at.x + reach, board_.files),
                    inside(at.y + reach, board_.ranks));
    };
    if (marks_.end) canvas_.stroke(box(*marks_.end, 17), ink::dark, 2.5);
    if (marks_.end_beside)
      canvas_.stroke(box(*marks_.end_beside, 57), ink::dark, 1.6, R"(stroke-dasharray="5 5")");
  }

  void men_and_targets() {
    for (const auto& [square, piece] : board_.men) {
      const Figure figure = scene_.figure_of(piece.role);
      const Point at = centre(square);
      canvas_.piece({figure.role, piece.color, piece.is_neutral}, at, 36, figure.quarter_turns);
      if (piece.is_royal) canvas_.badge("K", {at.x - 13, at.y - 13}, 6.5, ink::dark, false);
      busy_.push_back(centre(square));
    }
    for (std::size_t i = 0; i < marks_.targets.size(); ++i) {
      const Point at = centre(marks_.targets[i]);
      const bool is_taken = tour::piece_on(board_.men, marks_.targets[i]).role != Role::none;
      canvas_.star(is_taken ? Point{at.x + 12, at.y - 12} : at, is_taken ? 7.5 : 14);
      if (marks_.are_numbered) canvas_.label(concat(i + 1), {at.x - 12, at.y - 14}, 7, ink::dark);
      busy_.push_back(at);
    }
  }

  void arrows(const std::vector<Arrow>& all) {
    const auto color = [](const Arrow& arrow) { return arrow.is_reply ? ink::reply : ink::route; };
    for (const Arrow& arrow : all) {
      if (arrow.from == arrow.to) continue;  // a captor may come back to his square
      canvas_.arrow(along(arrow, 0, 8), along(arrow, 1, -6), color(arrow), arrow.is_reply);
      busy_.push_back(along(arrow, 1, -11));
    }
    for (const Arrow& arrow : all) {
      busy_.push_back(clearest_point(arrow));
      canvas_.badge(concat(arrow.number), busy_.back(), 7.5, color(arrow), !arrow.is_reply);
    }
  }

  void legend() {
    for (const std::string& line : scene_.legend) canvas_.add_line_below(line);
  }

  [[nodiscard]] const Canvas& canvas() const { return canvas_; }

 private:
  [[nodiscard]] Point centre(tour::Square square) const {
    if (is_turned_) return Canvas::centre(board_.files - 1 - square.file, square.rank);
    return Canvas::centre(square.file, board_.ranks - 1 - square.rank);
  }

  /// A point on the arrow, which keeps to its right so that a move and its way back stay apart.
  [[nodiscard]] Point along(const Arrow& arrow, double share, double further) const {
    constexpr double aside = 3;
    const Point from = centre(arrow.from);
    const Point to = centre(arrow.to);
    const double length = std::max(std::hypot(to.x - from.x, to.y - from.y), 1.0);
    const Point unit{(to.x - from.x) / length, (to.y - from.y) / length};
    const double distance = share * length + further;
    return {from.x + unit.x * distance - unit.y * aside,
            from.y + unit.y * distance + unit.x * aside};
  }

  /// Where the arrow's number hides least.
  [[nodiscard]] Point clearest_point(const Arrow& arrow) const {
    static constexpr std::size_t most_compared = 400;  // keeps a route of thousands of moves linear
    const auto room = [this](Point at) {
      double nearest = 22;
      for (std::size_t i = busy_.size() - std::min(busy_.size(), most_compared); i < busy_.size();
           ++i) {
        nearest = std::min(nearest, std::hypot(busy_[i].x - at.x, busy_[i].y - at.y));
      }
      return nearest;
    };
    Point best = along(arrow, 0.5, -5);
    for (const double share : {0.42, 0.58, 0.34, 0.66, 0.26, 0.74}) {
      if (const Point at = along(arrow, share, -5); room(at) > room(best)) best = at;
    }
    return best;
  }

  const BoardScene& scene_;
  const tour::Placement& board_;
  const Marks& marks_;
  bool is_turned_;
  Canvas canvas_;
  std::vector<Point> busy_;
};

/// Each kind gets the first turn of its usual figure that is free, or else of any other.
BoardScene with_fairy_men_explained(BoardScene scene) {
  for (const tour::Man& man : scene.placement.men) {
    if (fairy::man_of(man.piece.role) != nullptr) scene.figures[man.piece.role] = {};
  }
  // By custom, a knight that stands on its head is a nightrider, and such a queen a grasshopper.
  for (auto& [role, figure] : scene.figures) {
    if (is_one_of(fairy::code_of(role), "N G")) figure = {fairy::man_of(role)->figure, 2};
  }
  for (auto& entry : scene.figures) {
    if (entry.second != Figure{}) continue;
    const int usual = static_cast<int>(fairy::man_of(entry.first)->figure) - 1;
    for (int choice = 0; choice < 18; ++choice) {
      const Figure figure{static_cast<Role>((usual + choice / 3) % 6 + 1),
                          (choice % 3 + 1) % 3 + 1};
      const bool is_free = std::none_of(scene.figures.begin(), scene.figures.end(),
                                        [figure](const auto& one) { return one.second == figure; });
      entry.second = is_free || choice == 17 ? figure : Figure{};
      if (is_free) break;
    }
  }
  scene.legend = legend_of(scene.placement);
  return scene;
}

}  // namespace

Figure BoardScene::figure_of(Role role) const {
  if (role <= Role::king) return {role};
  const auto known = figures.find(role);
  return known != figures.end() ? known->second : Figure{Role::pawn, 2};
}

BoardScene scene_of(const Setup& setup) {
  return with_fairy_men_explained({tour::placement_of(setup), {}, setup.turn});
}

double margin_in_cells(int columns, int rows) { return margin_for(columns, rows) / cell_size; }

BoardScene scene_of(const tour::Puzzle& puzzle) {
  return with_fairy_men_explained(
      {.placement = {puzzle.files, puzzle.ranks, puzzle.men},
       .marks = {puzzle.targets, puzzle.ordered, puzzle.end, puzzle.end_beside}});
}

std::string draw(const BoardScene& scene, std::string_view title) {
  BoardPainter painter(scene);
  painter.squares();
  if (scene.turn) painter.turn(*scene.turn);
  painter.ends();
  painter.men_and_targets();
  painter.arrows(scene.arrows);
  painter.legend();
  return painter.canvas().finish(title);
}

}  // namespace mansuba::diagram
