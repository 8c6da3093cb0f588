#include "report/sheet.hpp"

#include "diagram/canvas.hpp"

namespace mansuba::report {

using diagram::escape_markup;

// The heights fit both A4 and US Letter.
std::string Sheet::start() {
  return R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Worksheet</title>
<style>
@page { margin: 12mm }
body { max-width: 180mm; margin: 0 auto; color: #1d2530; background: #fff; font: 10pt/1.3 Georgia, serif }
.page { display: grid; grid-template-columns: 1fr 1fr; grid-auto-rows: 82mm; gap: 2mm 8mm; break-after: page }
figure { display: flex; flex-direction: column; margin: 0; min-width: 0; text-align: center; overflow-wrap: anywhere }
figure svg { flex: 1; min-height: 0; max-height: 68mm; width: 100% }
li { margin-bottom: 2mm; break-inside: avoid; white-space: pre-wrap }
</style>
)";
}

std::string Sheet::add(const Exercise& exercise) {
  constexpr std::size_t per_page = 6;
  answers_ += "<li>";
  for (std::string_view rest = trim(exercise.answer); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    answers_ += escape_markup(line) + (rest.empty() ? "" : "\n");
  }
  answers_ += "</li>\n";
  const std::string_view page = count_ == 0              ? "<section class=\"page\">\n"
                                : count_ % per_page == 0 ? "</section>\n<section class=\"page\">\n"
                                                         : "";
  return fmt::format("{}<figure>{}<figcaption><b>{}. {}</b><br>{}</figcaption></figure>\n", page,
                     exercise.diagram, ++count_, escape_markup(exercise.title),
                     escape_markup(exercise.task));
}

std::string Sheet::finish() const {
  if (count_ == 0) return "<p>No puzzle was solved.</p>\n</html>\n";
  return fmt::format("</section>\n<h2>Answers</h2>\n<ol>\n{}</ol>\n</html>\n", answers_);
}

}  // namespace mansuba::report
