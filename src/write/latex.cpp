// A column as a whole LaTeX document for the `diagram` package, with the solutions at its end.
#include "write/column.hpp"

namespace mansuba::write {
namespace {

constexpr std::string_view latex_start = R"(% Mansuba problem sheet, format 2
\documentclass[a4paper,12pt]{article}
\usepackage[T1]{fontenc}
\usepackage[margin=15mm]{geometry}
\usepackage{diagram}
% A character that the fonts lack is shown as a question mark, with a warning.
\makeatletter
\def\UTFviii@undefined@err#1{\PackageWarning{mansuba}{A character has no glyph}?}
\makeatother
\setboolean{showcomputer}{false}
\setlength{\parindent}{0pt}
\raggedright
\begin{document}
\mbox{}
)";

/// The package splits some fields at commas and semicolons, so those too go in braces.
std::string latex_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    escaped += contains("#$%&_{}", c)      ? concat('\\', c)
               : contains("\\~^<>|\"`", c) ? concat("\\symbol{", int{c}, '}')
               : contains(",;-[]", c)      ? concat('{', c, '}')
                                           : concat(c);
  }
  return escaped;
}

std::string latex_twin(std::string_view twin) {
  const std::string text = replaced(latex_text(twin), latex_text("<-->"), "\\lra{}");
  return replaced(text, latex_text("-->"), "\\ra{}");
}

/// A long list of moves may be broken at any slash.
std::string latex_play(std::string_view play) {
  return replaced(latex_text(play), "/", "\\slash{}");
}

/// As the package wants it, "Surname, Given", where the name comes that way.
std::string latex_author(std::string_view name) {
  const std::size_t comma = name.find(',');
  if (comma == std::string_view::npos) return concat('{', latex_text(name), "}, {}");
  return concat('{', latex_text(trim(name.substr(0, comma))), "}, {",
                latex_text(trim(name.substr(comma + 1))), '}');
}

/// The package names the men in German, and turns them to the left, upside down or to the right.
std::string latex_figure(diagram::Figure figure) {
  constexpr std::array turns{"", "R", "U", "L"};
  return concat(languages[1].letter_of(figure.role), turns[figure.quarter_turns]);
}

char latex_color(Piece piece) {
  return piece.is_neutral ? 'n' : piece.color == Color::white ? 'w' : 's';
}

std::string latex_men(const diagram::BoardScene& scene) {
  return join(scene.placement.men, ", ", [&scene](const tour::Man& man) {
    return concat(latex_color(man.piece), latex_figure(scene.figure_of(man.piece.role)),
                  tour::name_of(man.square));
  });
}

std::string latex_legend(const diagram::BoardScene& scene) {
  return join(scene.figures, "; ", [&scene](const auto& entry) {
    std::string colors;
    for (const tour::Man& man : scene.placement.men) {
      if (man.piece.role == entry.first && !contains(colors, latex_color(man.piece)))
        colors += latex_color(man.piece);
    }
    return concat('{', colors, "}{", latex_figure(entry.second), "}{", role_name(entry.first), '}');
  });
}

}  // namespace

std::string latex_header(const Writer& /*writer*/) { return std::string(latex_start); }

void write_latex(const Audit& audit, const Writer& writer, const Sink& sink) {
  if (!audit.chess()->is_last()) return;
  const ColumnEntry entry = column_entry(audit, writer.style.spelling);
  const auto field = [&sink](std::string_view name, const std::string& value) {
    if (!value.empty()) sink(concat("  \\", name, '{', value, "}\n"));
  };
  sink("\\begin{diagram}\n");
  field("author", join(audit.record->authors, "; ", latex_author));
  field("source", latex_text(join(audit.record->sources, ", ")));
  field("dedication", latex_text(audit.record->origin.id));
  field("pieces", latex_men(entry.scene));
  field("piecedefs", latex_legend(entry.scene));
  const std::string fen = spell_setup(entry.diagram);
  sink(concat("  % rights:",
              has_fairy_man(entry.diagram) ? " men " + fen : fen.substr(fen.find(' ')), '\n'));
  if (!entry.options.empty()) sink(concat("  % Popeye options: ", entry.options, '\n'));
  field("stipulation", latex_text(entry.stipulation));
  field("condition", join(entry.conditions, "; ", latex_text));
  field("twins", join(entry.twins, "; ", latex_twin));
  // The package's "C-" would claim a fault even where the test is only unfinished.
  if (entry.is_correct) sink("  \\showcomputer\\Co+\n");
  field("remark", join(entry.remarks, "; ", latex_text));
  field("solution",
        join(column_solution(audit, writer.style.spelling), "\\newline\n    ", latex_play));
  sink("\\end{diagram}\\hfill\n");
}

}  // namespace mansuba::write
