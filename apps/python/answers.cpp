// Audits as Python sees them, and what is written of them.
#include "mansuba/overview.hpp"
#include "mansuba/sheet.hpp"
#include "python/binding.hpp"

namespace mansuba::python {
namespace {

std::optional<std::string> certificate_of(const Found& found) {
  const ChessAnswer* answer = found.audit.chess();
  if (answer == nullptr || !answer->proof) return std::nullopt;
  std::string text = proof::file_start();
  proof::write(*answer->proof, [&text](std::string_view piece) { text += piece; });
  return text + proof::file_end(1);
}

/// Throws `InputError` unless the writer was made for this kind of puzzle.
const Audit& audit_for(const Writer& writer, const Found& found) {
  if (found.audit.answer.index() != 0 && subject_of(*found.audit.record) != writer.subject)
    throw InputError(ErrorCode::unsupported,
                     "this output is for one kind of puzzle, not a mixture");
  return found.audit;
}

void bind_writer(py::module_& module) {
  py::class_<Writer>(module, "Writer")
      .def(py::init([](const std::string& format, const Item* first) {
        return Writer(format, first == nullptr ? Subject::chess : subject_of(*first->record));
      }))
      .def_property_readonly("is_per_record",
                             [](const Writer& writer) { return writer.format->is_per_record; })
      .def("prepare",
           [](const Writer& writer, Asking& asking) {
             asking.question.detail = writer.format->detail;
             asking.question.gathers_parts = writer.format->is_per_record;
             asking.question.lists_routes_in_san = writer.format->name == "text";
           })
      .def("header", &Writer::header)
      .def("text_of", [](const Writer& writer,
                         const Found& found) { return writer.text_of(audit_for(writer, found)); })
      .def("turn", &Writer::turn)
      .def("appendix_of",
           [](const Writer& writer, const Found& found) {
             return writer.appendix_of(audit_for(writer, found));
           })
      .def("footer", &Writer::footer);
}

void bind_sheet(py::module_& module) {
  py::class_<Sheet>(module, "Sheet")
      .def(py::init([](const std::string& title, bool has_name_line, int answer_lines) {
        return Sheet(
            {clean_text(title), has_name_line, within("answer_lines", answer_lines, 0, 3)});
      }))
      .def("__len__", &Sheet::size)
      .def("start", &Sheet::start)
      .def("add",
           [](Sheet& sheet, const Found& found) {
             if (!found.audit.has(Verdict::solved)) throw InputError(summary(found.audit));
             Sheet::Entry entry = sheet.add(exercise(found.audit));
             return std::pair(std::move(entry.puzzle), std::move(entry.answer));
           })
      .def("turn_to_answers", &Sheet::turn_to_answers)
      .def("start_answer_key", &Sheet::start_answer_key)
      .def("end", [](const Sheet&) { return Sheet::end; });
}

}  // namespace

void bind_answers(py::module_& module) {
  py::class_<Found, std::shared_ptr<Found>>(module, "Found")
      .def_readonly("json", &Found::json)
      .def_property_readonly("record",
                             [](const Found& found) {
                               const Audit& audit = found.audit;
                               return Item{audit.record,
                                           audit.answer.index() == 0 ? audit.error : std::nullopt};
                             })
      .def_property_readonly("part",
                             [](const Found& found) {
                               return found.audit.chess() != nullptr ? found.audit.chess()->index
                                                                     : 0;
                             })
      .def_property_readonly("verdicts",
                             [](const Found& found) { return names_of(found.audit.verdicts, " "); })
      .def_property_readonly(
          "summary",
          [](const Found& found) {
            return clean_text(trim(concat(summary(found.audit), ' ', claim_sentence(found.audit))));
          })
      .def_property_readonly("svg",
                             [](const Found& found) {
                               return found.audit.answer.index() == 0
                                          ? std::nullopt
                                          : std::optional(picture(found.audit));
                             })
      .def_property_readonly("certificate", certificate_of);
  py::class_<Overview>(module, "Overview")
      .def(py::init())
      .def("add", [](Overview& overview,
                     const Found& found) { overview.add(audit_for(Writer("text"), found)); })
      .def("text", &Overview::text);
  bind_writer(module);
  bind_sheet(module);
}

}  // namespace mansuba::python
