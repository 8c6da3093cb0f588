// A whole LaTeX document for the `diagram` package, with the solutions at its end.
#include "mansuba/diagram.hpp"
#include "write/parts.hpp"

namespace mansuba::write {
namespace {

constexpr std::string_view latex_start = R"(% Mansuba problem sheet, format 1
\documentclass[a4paper]{article}
\usepackage[T1]{fontenc}
\usepackage[margin=18mm]{geometry}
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

/// What a solver must know beside the diagram and the stipulation.
std::vector<std::string> remarks_of(const Audit& audit, const Language& language) {
  const ChessAnswer& answer = *audit.chess();
  const std::string part = part_heading(chess_of(audit).problem, answer.index, language);
  const bool is_exchanged = answer.part.role == Color::black && !contains(part, "duplex");
  std::vector<std::string> remarks{
      part,
      !is_exchanged                        ? ""
      : is_helped(answer.part.stipulation) ? "half-duplex"
                                           : "Black to move",
      answer.intended > 1U ? count_of(*answer.intended, "solution") : ""};
  std::erase(remarks, "");
  return remarks;
}

void write_latex_lines(std::string_view text, const Sink& sink) {
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    sink(concat("    \\newline\\hspace*{", indent / 2, "ex}", latex_text(line.substr(indent)),
                '\n'));
  }
}

}  // namespace

std::string latex_header(const Writer& /*writer*/) { return std::string(latex_start); }

void write_latex(const Audit& audit, const Writer& writer, const Sink& sink) {
  const ChessAnswer& answer = *audit.chess();
  const Spelling& spelling = writer.style.spelling;
  const bool is_mate = answer.options.shortest;
  const auto field = [&sink](std::string_view name, const std::string& value) {
    if (!value.empty()) sink(concat("  \\", name, '{', value, "}\n"));
  };
  sink("\\begin{diagram}\n");
  field("author", join(audit.record->authors, "; ", latex_author));
  field("source", latex_text(join(audit.record->sources, ", ")));
  field("dedication", latex_text(audit.record->origin.id));
  const diagram::BoardScene scene = diagram::scene_of(answer.part.setup);
  field("pieces", latex_men(scene));
  field("piecedefs", latex_legend(scene));
  const std::string fen =
      spell_setup(answer.part.position ? answer.part.position->setup() : answer.part.setup);
  sink(concat("  % rights:",
              has_fairy_man(answer.part.setup) ? " men " + fen : fen.substr(fen.find(' ')), '\n'));
  field("stipulation", latex_text(!is_mate       ? to_string(answer.part.stipulation)
                                  : audit.length ? concat('#', *audit.length)
                                                 : ""));
  std::vector<std::string> conditions = answer.part.conditions;
  for (const tour::Man& man : scene.placement.men) {
    if (man.piece.is_royal) conditions.push_back("royal " + name_of(man.square));
  }
  field("condition", join(conditions, "; ", latex_text));
  // The package's "C-" would claim a fault even where the test is only unfinished.
  if (audit.is_correct()) sink("  \\showcomputer\\Co+\n");
  field("remark", join(remarks_of(audit, *spelling.language), "; ", latex_text));
  sink(concat("  \\solution{", latex_text(summary(audit, spelling)), '\n'));
  const auto lines = [&sink](std::string_view text) { write_latex_lines(text, sink); };
  if (audit.claim && audit.claim != Verdict::confirmed) lines(claim_sentence(audit) + '\n');
  if (is_mate && answer.main_line.size() > 1)
    lines(spell(answer.main_line, Color::white, spelling) + '\n');
  write_play(answer, spelling, lines);
  sink("  }\n\\end{diagram}\\hfill\n");
}

}  // namespace mansuba::write
