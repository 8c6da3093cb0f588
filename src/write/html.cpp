// A column as a web page: the diagrams three across, and then the solutions.
#include "diagram/canvas.hpp"
#include "write/column.hpp"

namespace mansuba::write {
namespace {

using diagram::escape_markup;

constexpr std::string_view html_start = R"(<!doctype html>
<!-- Mansuba column, format 1 -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Problems</title>
<style>
@page { margin: 15mm }
body { max-width: 180mm; margin: 0 auto; color: #1d2530; background: #fff; font: 10pt/1.25 Georgia, serif }
.diagrams { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0 6mm; padding: 0 }
.diagrams li { display: grid; grid-row: span 2; grid-template-rows: subgrid; margin-bottom: 5mm; counter-increment: problem; break-inside: avoid; overflow-wrap: anywhere }
.credits { align-self: end; text-align: center }
.credits::before { content: counter(problem); display: block; font-weight: bold }
svg { display: block; width: 100%; height: auto }
p { margin: 0 }
.task { display: flex; justify-content: space-between; gap: 2mm }
h2 { font-size: 13pt; break-after: avoid }
.solutions li { margin-bottom: 2mm; overflow-wrap: anywhere }
.solutions li::marker { font-weight: bold }
@media screen { body { padding: 8mm 4mm } }
</style>
<ol class="diagrams">
)";

std::string html_paragraphs(const std::vector<std::string>& texts) {
  return join(texts, "", [](const std::string& text) {
    return text.empty() ? "" : concat("<p>", escape_markup(text), "</p>\n");
  });
}

/// "Morphy, Paul" is printed "Paul Morphy".
std::string authors_of(const Record& record) {
  return join(record.authors, " & ", [](std::string_view name) {
    const std::string_view surname = trim(take_until(name, ','));
    return std::string(trim(concat(trim(name), ' ', surname)));
  });
}

}  // namespace

std::string html_header(const Writer& /*writer*/) { return std::string(html_start); }

void write_html_diagram(const Audit& audit, const Writer& writer, const Sink& sink) {
  if (!audit.chess()->is_last()) return;
  const Record& record = *audit.record;
  const ColumnEntry entry = column_entry(audit, writer.style.spelling);
  const std::string picture = draw(entry.scene, spell_placement(entry.scene.placement));
  sink(concat("<li><div class=\"credits\">\n",
              html_paragraphs({authors_of(record), join(record.sources, ", "), record.origin.id}),
              "</div><div>\n",
              diagram::with_id_prefix(picture, concat('d', record.origin.record, '-')),
              "<p class=\"task\"><b>", escape_markup(entry.stipulation), "</b><span>",
              entry.is_correct ? "C+ (" : "(", spell_count(entry.diagram), ")</span></p>\n",
              html_paragraphs(entry.conditions), html_paragraphs(entry.twins),
              html_paragraphs(entry.remarks), "</div></li>\n"));
}

void write_html_solution(const Audit& audit, const Writer& writer, const Sink& sink) {
  if (!audit.chess()->is_last()) return;
  const std::string authors = authors_of(*audit.record);
  sink(concat("<li>", authors.empty() ? "" : concat("<b>", escape_markup(authors), "</b>\n"),
              html_paragraphs(column_solution(audit, writer.style.spelling)), "</li>\n"));
}

}  // namespace mansuba::write
