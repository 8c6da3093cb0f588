#pragma once

#include "cli/batch.hpp"
#include "cli/journal_file.hpp"
#include "cli/report.hpp"
#include "mansuba/session.hpp"

namespace mansuba::cli {

/// Turns one entry into its part of the report. Any thread may call it.
class Answerer {
 public:
  Answerer(const Batch& batch, const Writer& writer, Session& session, JournalFile* journal)
      : batch_(batch), writer_(writer), session_(session), journal_(journal) {}

  void answer(Entry& entry, const Budget& budget, Reporter& reporter) const {
    Report& report = reporter.report;
    if (!entry.parse) {
      report.messages += message(entry.origin, "note: " + entry.origin.warnings.front());
      return;
    }
    ++report.tally.records;
    const auto warn = [&] {
      for (const std::string& warning : std::exchange(entry.origin.warnings, {}))
        report.messages += message(entry.origin, "warning: " + warning);
    };
    std::shared_ptr<const Record> record;
    try {
      if (std::optional<Record> read = entry.read())
        record = std::make_shared<const Record>(std::move(*read));
      warn();
      record ? solve(record, budget, reporter) : report.tally.add(set_of(Verdict::skipped));
    } catch (const InputError& error) {
      warn();
      const bool is_written_back =
          record && batch_.read.keeps_documents && batch_.read.subject == Subject::chess;
      present(unsolved_audit(is_written_back ? *record : Record{entry.origin}, error), reporter);
    }
  }

 private:
  static std::string message(const Origin& origin, std::string_view text) {
    return io::located(origin.file, origin.line, text) + '\n';
  }

  void solve(const std::shared_ptr<const Record>& record, const Budget& budget,
             Reporter& reporter) const {
    reporter.report.tally.has_rating |= record->rating.has_value();
    std::array<std::size_t, 2> last_shown{};
    const std::optional<Question> own =
        journal_ != nullptr ? std::optional(journal_->question_for(*record)) : std::nullopt;
    session_.solve(record, own ? *own : batch_.question, budget, [&](const Audit& audit) {
      if (batch_.one_per_combination && audit.length && batch_.selection.admits(audit)) {
        const Sighting& sighting = *audit.chess()->sighting;
        if (std::exchange(last_shown[sighting.ply % 2], sighting.combination) ==
            sighting.combination)
          return;
      }
      present(audit, reporter);
    });
  }

  [[nodiscard]] std::string messages_of(const Audit& audit) const {
    const Origin& origin = audit.record->origin;
    const ChessAnswer* answer = audit.chess();
    const std::string label =
        answer == nullptr
            ? ""
            : part_label(std::get<ChessPuzzle>(audit.record->puzzle).problem, answer->index);
    std::string text;
    for (const std::string& warning : audit.warnings)
      text += message(origin, "warning: " + warning);
    if (audit.error) return text + message(origin, label + audit.error->what());
    // No other output of a lesson names a puzzle that is left out, or that is not as its record
    // states.
    const Verdicts remarkable =
        audit.verdicts &
        (failed_checks | set_of(Verdict::none, Verdict::undecided, Verdict::unchecked));
    if (batch_.read.subject != Subject::any || remarkable == 0) return text;
    return text +
           message(origin, concat("warning: its verdict is ", names_of(remarkable, " and "),
                                  audit.has(Verdict::solved) ? "; the sheet has what was proved"
                                                             : ", so it is left out"));
  }

  /// Counts an audit, and if it is selected gives it to each destination.
  void present(const Audit& audit, Reporter& reporter) const {
    const ChessAnswer* answer = audit.chess();
    reporter.report.tally.add(audit.verdicts);
    reporter.report.tally.finished_shares += audit.shortage == Shortage::split ? 1 : 0;
    reporter.report.messages += messages_of(audit);
    if (answer != nullptr && answer->proof) reporter.add(*answer->proof);
    const Selection& selection = batch_.selection;
    if (batch_.gives_overview) reporter.report.overview.add(audit);
    if (!selection.admits(audit)) return;
    if (audit.answer.index() == 0 && !writer_.format->tells_invalid) return;
    const auto write = [&](Reporter& target) {
      if (!batch_.svg_file.empty() && audit.answer.index() != 0 && target.report.pictures++ == 0)
        target.report.first_picture = picture(audit);
      if (!batch_.sheet_file.empty() && audit.has(Verdict::solved)) target.add(exercise(audit));
      if (!batch_.has_reports()) return;
      writer_.write(audit, [&target](std::string_view text) { target.print(text); });
      target.report.appendix += writer_.appendix_of(audit);
    };
    // A part that a format writes with a later one takes no place on a shortlist.
    const bool waits = batch_.question.gathers_parts && answer != nullptr && !answer->is_last();
    if (waits && selection.has_shortlist()) return;
    selection.has_shortlist() ? reporter.add_candidate(selection.rank_of(audit), write)
                              : write(reporter);
  }

  const Batch& batch_;
  const Writer& writer_;
  Session& session_;
  JournalFile* journal_;
};

}  // namespace mansuba::cli
