#include "diagram/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "diagram/glyphs.hpp"
#include "diagram/markup.hpp"
#include "mansuba/board.hpp"

namespace mansuba::diagram {
namespace {

/// The outline of a piece, in a box of 24 x 24.
std::string piece_path(Role role) {
  const std::map<std::string, std::string_view> files{
#include "piece_art.inc"
  };
  const std::string_view svg = files.at(concat("chess-", role_name(role), ".svg"));
  const std::size_t start = svg.find(" d=\"") + 4;
  return std::string(svg.substr(start, svg.find('"', start) - start));
}

}  // namespace

double margin_for(int columns, int rows) { return std::max(26.0, 1.8 * std::max(columns, rows)); }

std::string escape_markup(std::string_view text) {
  std::string escaped;
  const std::string safe = printable(text);
  for (std::size_t at = 0; at < safe.size(); at += character_at(safe, at).size()) {
    const std::string_view character = character_at(safe, at);
    if (contains("<>&\"'", character[0])) {
      escaped += concat("&#", int{character[0]}, ';');
    } else if (character != "\uFFFE" && character != "\uFFFF") {  // XML forbids these two
      escaped += character;
    }
  }
  return escaped;
}

// A user's text has no bare quotation mark, so these are found only in our own markup.
std::string with_id_prefix(std::string_view svg, std::string_view prefix) {
  std::string changed;
  for (const char letter : svg) {
    changed += letter;
    if (changed.ends_with(" id=\"") || changed.ends_with("href=\"#")) changed += prefix;
  }
  return changed;
}

Canvas::Canvas(int columns, int rows)
    : width_(columns * cell_size), height_(rows * cell_size), margin_(margin_for(columns, rows)) {}

std::string Canvas::cells(int column, int row, int count) {
  return markup("M{0} {1}h{2}v{3}h-{2}z", column * cell_size, row * cell_size, count * cell_size,
                cell_size);
}

void Canvas::fill(std::string_view path, std::string_view color, std::string_view attributes) {
  if (!path.empty()) body_ += markup("<path d=\"{}\" fill=\"{}\" {}/>\n", path, color, attributes);
}

void Canvas::stroke(std::string_view path, std::string_view color, double width,
                    std::string_view attributes) {
  fill(path, "none", markup(R"(stroke="{}" stroke-width="{}" {})", color, width, attributes));
}

void Canvas::disc(Point at, double radius, std::string_view color, std::string_view rim,
                  double rim_width) {
  body_ += markup(
      "<circle cx=\"{}\" cy=\"{}\" r=\"{}\" fill=\"{}\" stroke=\"{}\" "
      "stroke-width=\"{}\"/>\n",
      at.x, at.y, radius, color, rim, rim_width);
}

std::string Canvas::glyph_id(char letter) {
  std::string id =
      is_letter(letter) || is_digit(letter) ? concat('g', letter) : concat('s', int{letter});
  definitions_.try_emplace(id, glyph_path(letter));
  return id;
}

void Canvas::label(std::string_view text, Point at, double height, std::string_view color) {
  std::vector<std::pair<char, Point>> placed;
  const double advance = 0.85 * height;
  at.x -= advance * static_cast<double>(text.size() - 1) / 2;
  for (const char letter : text) {
    placed.emplace_back(letter, at);
    at.x += advance;
  }
  letters(placed, height, color);
}

void Canvas::letters(const std::vector<std::pair<char, Point>>& placed, double height,
                     std::string_view color) {
  if (placed.empty()) return;
  const double scale = height / glyph_height;
  const Point first = placed.front().second;
  body_ += markup(
      R"svg(<g transform="translate({} {})scale({})" fill="none" stroke="{}" stroke-width="1.5">)svg",
      first.x - scale * glyph_width / 2, first.y - height / 2, scale, color);
  for (const auto& [letter, at] : placed) {
    body_ += markup(R"(<use href="#{}" x="{}" y="{}"/>)", glyph_id(letter),
                    (at.x - first.x) / scale, (at.y - first.y) / scale);
  }
  body_ += "</g>\n";
}

void Canvas::badge(std::string_view text, Point at, double radius, std::string_view color,
                   bool is_solid) {
  disc(at, radius, is_solid ? color : ink::paper, is_solid ? ink::paper : color, radius / 6);
  label(text, at, radius * std::min(1.0, 1.7 / static_cast<double>(text.size())),
        is_solid ? ink::paper : color);
}

void Canvas::piece(Piece piece, Point at, double size, int quarter_turns) {
  const std::string id = concat('p', role_letter(piece.role));
  if (!definitions_.contains(id)) definitions_[id] = piece_path(piece.role);
  const bool is_white = piece.color == Color::white;
  // A picture of its own clips the black half, and needs no id.
  const std::string half = markup(
      R"(<svg x="12" width="12" height="24" viewBox="12 0 12 24"><use href="#{}" fill="{}"/></svg>)",
      id, ink::dark);
  body_ += markup(
      R"svg(<g transform="translate({0} {1})scale({2}){7}"><use href="#{3}" stroke="{4}" stroke-width="{5}"/><use href="#{3}" fill="{6}"/>{8}</g>)svg"
      "\n",
      at.x - size / 2, at.y - size / 2, size / 24, id, ink::dark, is_white ? 1.9 : 0.9,
      is_white ? ink::paper : ink::dark,
      quarter_turns == 0 ? "" : concat("rotate(", 90 * quarter_turns, " 12 12)"),
      piece.is_neutral ? half : "");
}

void Canvas::add_line_below(std::string_view text) {
  const double size = std::min(11.0, 1.15 * width_ / static_cast<double>(text.size() + 1));
  label(text, {width_ / 2, height_ + margin_ + below_ + 7}, size, ink::dark);
  below_ += 18;
}

void Canvas::star(Point at, double radius) {
  // Of a tenth of a turn. The library's sine would add 3 KB to the page.
  constexpr double cosine = std::numbers::phi / 2;
  const double sine = std::sqrt(1 - cosine * cosine);
  std::string path;
  Point ray{0, -radius};
  for (int corner = 0; corner < 10; ++corner) {
    const double reach = corner % 2 == 0 ? 1 : 0.48;
    path += markup("{}{} {}", corner == 0 ? 'M' : 'L', at.x + reach * ray.x,
                   at.y + radius / 12 + reach * ray.y);
    ray = {cosine * ray.x - sine * ray.y, sine * ray.x + cosine * ray.y};
  }
  fill(path + 'z', ink::target, markup(R"(stroke="{}" stroke-width="1.2")", ink::dark));
}

void Canvas::arrow(Point from, Point to, std::string_view color, bool is_dashed) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  const Point unit{(to.x - from.x) / length, (to.y - from.y) / length};
  const auto at = [&](double along, double across) {
    return markup("{} {}", from.x + unit.x * along - unit.y * across,
                  from.y + unit.y * along + unit.x * across);
  };
  const double neck = length - 11;
  const std::string shaft = markup("M{}L{}", at(0, 0), at(neck, 0));
  stroke(shaft, ink::paper, 6, R"(opacity=".7")");
  fill(markup("M{}L{}L{}z", at(neck, -6), at(length, 0), at(neck, 6)), color,
       R"(stroke="#fff" stroke-width=".8")");
  stroke(shaft, color, 3.6, is_dashed ? R"(stroke-dasharray="3 6")" : "");
}

void Canvas::frame() { stroke(markup("M0 0h{}v{}H0z", width_, height_), ink::dark, margin_ / 18); }

std::string Canvas::finish(std::string_view title) const {
  const double width = width_ + 2 * margin_;
  const double height = height_ + 2 * margin_ + below_;
  const double zoom = std::min(1.5, 1400 / std::max(width, height));
  std::string svg = markup(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-{0} -{0} {1} {2}\" "
      "width=\"{3}\" height=\"{4}\" role=\"img\" "
      "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{5}</title>\n"
      "<metadata>Pieces: Material Design Icons by Pictogrammers, Apache License "
      "2.0.</metadata>\n<defs>",
      margin_, width, height, width * zoom, height * zoom, escape_markup(title));
  for (const auto& [id, path] : definitions_) svg += markup(R"(<path id="{}" d="{}"/>)", id, path);
  return svg + markup(
                   "</defs>\n<rect x=\"-{0}\" y=\"-{0}\" width=\"{1}\" height=\"{2}\" "
                   "fill=\"#fff\"/>\n{3}</svg>\n",
                   margin_, width, height, body_);
}

}  // namespace mansuba::diagram
