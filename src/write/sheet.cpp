#include "mansuba/sheet.hpp"

#include <fmt/format.h>

#include "diagram/canvas.hpp"

namespace mansuba {
namespace {

using diagram::escape_markup;

// Three rows fit both A4 and US Letter. A board keeps its size, so a very long task makes its row
// taller instead.
constexpr std::string_view sheet_style = R"(@page { margin: 12mm }
body { max-width: 180mm; margin: 0 auto; color: #1d2530; background: #fff; font: 10pt/1.25 Georgia, serif }
header { display: flex; gap: 8mm; justify-content: space-between; align-items: end; min-height: 8mm; margin-bottom: 3mm }
h1, h2 { margin: 0; font-size: 15pt; overflow-wrap: anywhere }
.name { flex: 0 0 72mm; margin-left: auto; border-bottom: .2mm solid }
.page + .page, .page + .answers { break-before: page }
.puzzles { display: grid; grid-template-columns: 1fr 1fr; gap: 2mm 10mm }
figure { display: flex; flex-direction: column; margin: 0; min-width: 0; break-inside: avoid; overflow-wrap: anywhere }
figcaption { flex: 1 }
figure svg { flex: none; width: 100%; height: var(--board) }
.line { height: 6mm; border-bottom: .2mm solid #5b6675 }
.answers div { columns: 2; column-gap: 10mm }
article { margin-top: 0; padding-top: 3mm; break-inside: avoid; overflow-wrap: anywhere }
h3 { margin: 0; font-size: 10pt }
h3 span { font-weight: normal; font-style: italic }
article p { margin: 0; padding-left: calc(var(--depth, 0) * 1.5mm + 4mm); text-indent: -4mm; white-space: pre-wrap }
@media screen { .page, .answers { margin: 8mm 4mm } }
)";

std::string document_start(std::string_view title, int answer_lines) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{}</title>\n<style>\n:root {{ --board: {}mm }}\n{}</style>\n",
      escape_markup(title), 63 - 6 * answer_lines, sheet_style);
}

/// A title may be as long as a tag.
std::string shortened(std::string_view title) {
  constexpr std::size_t longest = 200;
  std::size_t length = 0;
  while (length < std::min(title.size(), longest)) length += character_at(title, length).size();
  return concat(title.substr(0, length), length < title.size() ? "..." : "");
}

/// A line's leading blanks become its indent, so that a long one wraps under itself.
std::string paragraphs(std::string_view text) {
  std::string html;
  while (!trim(text).empty()) {
    const std::string_view line = take_until(text, '\n');
    const std::size_t depth = std::min(line.find_first_not_of(' '), line.size());
    html += concat(depth == 0 ? "<p>" : concat("<p style=\"--depth: ", depth, "\">"),
                   escape_markup(line.substr(depth)), "</p>\n");
  }
  return html;
}

std::string page_start(const SheetLayout& layout) {
  return concat("<section class=\"page\">\n<header>",
                layout.title.empty() ? "" : concat("<h1>", escape_markup(layout.title), "</h1>"),
                layout.has_name_line ? "<span class=\"name\">Name:</span>" : "",
                "</header>\n<div class=\"puzzles\">\n");
}

std::string answers_title(const SheetLayout& layout) {
  return concat("Answers", layout.title.empty() ? "" : ": ", layout.title);
}

std::string answers_start(const SheetLayout& layout) {
  return concat("<section class=\"answers\">\n<h2>", escape_markup(answers_title(layout)),
                "</h2>\n<div>\n");
}

}  // namespace

std::string Sheet::start() const {
  return document_start(layout_.title.empty() ? "Worksheet" : layout_.title, layout_.answer_lines);
}

Sheet::Entry Sheet::add(const Exercise& exercise) {
  constexpr std::size_t per_page = 6;
  if (!identities_.insert(exercise.identity).second) return {};
  const std::size_t number = size();
  std::string html = number % per_page != 1
                         ? ""
                         : concat(number == 1 ? "" : "</div>\n</section>\n", page_start(layout_));
  std::string answer =
      fmt::format("<article><h3>Puzzle {} <span>{}</span></h3>\n{}</article>\n", number,
                  escape_markup(shortened(exercise.title)), paragraphs(exercise.answer));
  html += fmt::format("<figure><figcaption><b>{}.</b> {}</figcaption>\n{}", number,
                      escape_markup(exercise.task),
                      diagram::with_id_prefix(exercise.diagram, concat('d', number, '-')));
  for (int line = 0; line < layout_.answer_lines; ++line) html += "<div class=\"line\"></div>";
  return {html + "</figure>\n", std::move(answer)};
}

std::string Sheet::turn_to_answers() const {
  return "</div>\n</section>\n" + answers_start(layout_);
}

std::string Sheet::start_answer_key() const {
  return document_start(answers_title(layout_), 0) + answers_start(layout_);
}

}  // namespace mansuba
