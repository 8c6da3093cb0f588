#include <array>

#include "write/parts.hpp"

namespace mansuba {
namespace {

using namespace write;

constexpr std::array<OutputFormat, 12> all_outputs{{
    {"text", "", "cg", write_text, Detail::report},
    {"text", "", "t", write_tour_text},
    {"text", "", "w", write_walk_text},
    {"json", "Print one JSON object a line", "cgtw", write_json, Detail::keys, true},
    {"epd", "Print EPD with what was proved", "cgt", write_epd, Detail::keys, false, true},
    {"pgn", "Print PGN with the solution", "cg", write_pgn, Detail::game},
    {"csv", "Print a table for a spreadsheet", "cg", write_csv, Detail::report, true, false,
     csv_header},
    {"olv", "Print Olive's YAML, with every field and what was proved", "c", write_olive,
     Detail::print, true, true},
    {"latex", "Print a column for LaTeX's diagram package", "c", write_latex, Detail::print, false,
     true, latex_header, "\n\\bigskip\\textbf{Solutions}\\par\\putsol\n\\end{document}\n"},
    {"html", "Print a column as a web page", "c", write_html_diagram, Detail::print, false, true,
     html_header, "</ol>\n</html>\n", write_html_solution,
     "</ol>\n<h2>Solutions</h2>\n<ol class=\"solutions\">\n"},
    {"popeye", "Print Popeye's solution text", "c", write_popeye, Detail::popeye, true},
    {"text", "", "a", [](const Audit&, const Writer&, const Sink&) {}},
}};

}  // namespace

std::vector<const OutputFormat*> output_formats(Subject subject) {
  std::vector<const OutputFormat*> found;
  for (const OutputFormat& format : all_outputs) {
    if (contains(format.subjects, "cgtwa"[static_cast<int>(subject)])) found.push_back(&format);
  }
  return found;
}

Writer::Writer(std::string_view format_name, Subject of, Style look) : subject(of), style(look) {
  for (const OutputFormat* known : output_formats(of)) {
    if (known->name == format_name) format = known;
  }
  if (format == nullptr)
    throw InputError(ErrorCode::unsupported, concat("unknown format ", quote(format_name)));
}

void Writer::write(const Audit& audit, const Sink& sink) const {
  if (audit.answer.index() != 0 || format->tells_invalid) format->write(audit, *this, sink);
}

std::string Writer::appendix_of(const Audit& audit) const {
  std::string text;
  if (audit.answer.index() != 0 && format->append != nullptr)
    format->append(audit, *this, [&text](std::string_view piece) { text += piece; });
  return text;
}

std::string Writer::text_of(const Audit& audit) const {
  std::string text;
  write(audit, [&text](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace mansuba
