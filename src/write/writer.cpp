#include <array>

#include "write/parts.hpp"

namespace mansuba {
namespace {

using namespace write;

constexpr std::array<OutputFormat, 10> all_outputs{{
    {"text", "", "cg", write_text, Detail::report},
    {"text", "", "t", write_tour_text},
    {"text", "", "w", write_walk_text},
    {"json", "Print one JSON object a line", "cgtw", write_json, Detail::keys, true},
    {"epd", "Print EPD with what was proved", "cgt", write_epd, Detail::keys, false, true},
    {"pgn", "Print PGN with the solution", "cg", write_pgn, Detail::game},
    {"csv", "Print a table for a spreadsheet", "cg", write_csv, Detail::keys, true, false,
     csv_header},
    {"latex", "Print a LaTeX sheet for the diagram package", "c", write_latex, Detail::report,
     false, false, latex_header, "\n\\putsol\n\\end{document}\n"},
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

std::string Writer::text_of(const Audit& audit) const {
  std::string text;
  write(audit, [&text](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace mansuba
