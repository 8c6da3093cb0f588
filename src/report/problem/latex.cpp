// A whole LaTeX document for the `diagram` package, with the solutions at its end.
#include "report/problem/play_text.hpp"
#include "report/problem/words.hpp"

namespace mansuba::report {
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

constexpr std::string_view latex_end = "\n\\putsol\n\\end{document}\n";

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

/// The package names the men in German.
std::string latex_men(const Setup& setup) {
  return join(board::placement_of(setup).men, ", ", [](const board::Man& man) {
    return concat(man.piece.color == Color::white ? 'w' : 's',
                  board::languages[1].letter_of(man.piece.role), board::name_of(man.square));
  });
}

void write_latex_lines(std::string_view text, const Sink& sink) {
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
       text.remove_prefix(end + 1)) {
    const std::size_t indent = std::min(text.find_first_not_of(' '), end);
    sink(fmt::format("    \\newline\\hspace*{{{}ex}}{}\n", indent / 2,
                     latex_text(text.substr(indent, end - indent))));
  }
}

}  // namespace

void problem_latex(const input::Origin& origin, const audit::ProblemAudit& audit,
                   const Style& /*style*/, const Sink& sink) {
  const auto field = [&sink](std::string_view name, const std::string& value) {
    if (!value.empty()) sink(concat("  \\", name, '{', value, "}\n"));
  };
  sink("\\begin{diagram}\n");
  field("author", join(audit.task.authors, "; ", latex_author));
  field("source", latex_text(join(audit.task.sources, ", ", std::identity{})));
  field("dedication", latex_text(origin.id));
  field("pieces", latex_men(audit.part.setup));
  field("stipulation", latex_text(to_string(audit.part.stipulation)));
  // The package's "C-" would claim a fault even where the test is only unfinished.
  if (audit.verdict == audit::Verdict::sound) sink("  \\showcomputer\\Co+\n");
  field("remark", latex_text(part_heading(audit)));
  sink(concat("  \\solution{", latex_text(verdict_sentence(audit)), '\n'));
  write_play(audit, [&sink](std::string_view text) { write_latex_lines(text, sink); });
  sink("  }\n\\end{diagram}\\hfill\n");
}

extern constexpr Output<audit::ProblemAudit> problem_latex_output{
    .name = "latex",
    .description = "Print a LaTeX sheet for the diagram package",
    .write = nullptr,
    .header = latex_start,
    .needs_tree = true,
    .write_in_pieces = problem_latex,
    .footer = latex_end};

}  // namespace mansuba::report
