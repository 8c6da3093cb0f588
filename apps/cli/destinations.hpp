#pragma once

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/report.hpp"
#include "cli/spool.hpp"

namespace mansuba::cli {

/// Where a batch's reports go. The files are opened at once, so that a bad path stops the run
/// before any work, and they appear only on `commit`. A closed pipe ends the run only when no other
/// destination is left.
class Destinations {
 public:
  Destinations(const Batch& batch, Console& console)
      : console_(console),
        output_(batch.output_file),
        picture_(batch.svg_file),
        sheet_file_(batch.sheet_file),
        answers_(batch.answers_file),
        proofs_(batch.proof_file),
        sheet_(batch.layout) {
    output_.is_open = true;
    send(proofs_, proof::file_start());
    send(sheet_file_, sheet_.start());
    send(answers_, sheet_.start_answer_key());
  }

  void print(std::string_view text) { send(output_, text); }

  void write(const Report& report) {
    console_.tell(report.messages);
    print(report.output);
    if (!report.appendix.empty()) waiting_appendix_.put(report.appendix);
    if (pictures_ == 0 && report.pictures > 0) send(picture_, report.first_picture);
    pictures_ += report.pictures;
    send(proofs_, report.proofs);
    proof_count_ += report.proof_count;
    for (const Exercise& exercise : report.exercises) {
      const Sheet::Entry entry = sheet_.add(exercise);
      send(sheet_file_, entry.puzzle);
      answers_.file ? send(answers_, entry.answer) : waiting_answers_.put(entry.answer);
    }
  }

  void end_output(const Writer& writer) {
    print(writer.turn());
    for (std::size_t place = 0; place < waiting_appendix_.end();)
      print(waiting_appendix_.take(place));
    print(writer.footer());
  }

  /// A file that would hold nothing is left as it was. The sheet's size is told if it is not the
  /// number of `solved` puzzles.
  void commit(bool has_result, std::size_t solved) {
    if (!answers_.file && sheet_.size() > 0) send(sheet_file_, sheet_.turn_to_answers());
    for (std::size_t place = 0; place < waiting_answers_.end();)
      send(sheet_file_, waiting_answers_.take(place));
    send(sheet_file_, Sheet::end);
    send(answers_, Sheet::end);
    send(proofs_, proof::file_end(proof_count_));

    commit(proofs_, proof_count_ > 0, "there is no mate to certify");
    commit(output_, has_result, "there is no result");
    commit(sheet_file_, sheet_.size() > 0, "the sheet has no puzzle");
    commit(answers_, sheet_.size() > 0, "there is no answer");
    commit(picture_, pictures_ > 0, "there is no puzzle to draw");
    if (sheet_.size() > 0 && sheet_.size() != solved)
      console_.tell(concat("The sheet has ", count_of(sheet_.size(), "puzzle"), ".\n"));
    if (pictures_ > 1)
      console_.tell("warning: --svg drew the first puzzle; --sheet draws them all\n");
  }

  /// Throws the error of a pipe that closed while other destinations were still written.
  void require_whole() const {
    if (closed_pipe_) std::rethrow_exception(closed_pipe_);
  }

  [[nodiscard]] bool has_files() const {
    return output_.file || picture_.file || sheet_file_.file || proofs_.file;
  }

 private:
  struct Destination {
    explicit Destination(const std::string& path) : is_open(!path.empty()) {
      if (is_open) file.emplace(path);
    }

    /// Without one, the output goes to the console.
    std::optional<io::AtomicFile> file;
    bool is_open;
  };

  void commit(Destination& destination, bool has_content, std::string_view lack) {
    if (destination.file && has_content) return destination.file->commit();
    if (destination.file)
      console_.tell(concat("warning: ", lack, ", so no file is written for it\n"));
  }

  void send(Destination& destination, std::string_view text) {
    if (!destination.is_open) return;
    try {
      if (destination.file) return destination.file->write(text);
      console_.print(text);
    } catch (const std::system_error& error) {
      destination.is_open = false;
      if (error.code() != std::errc::broken_pipe ||
          !(output_.is_open || picture_.is_open || sheet_file_.is_open || answers_.is_open ||
            proofs_.is_open))
        throw;
      closed_pipe_ = std::current_exception();
    }
  }

  Console& console_;
  Destination output_;
  Destination picture_;
  Destination sheet_file_;
  Destination answers_;
  Destination proofs_;
  Sheet sheet_;
  Spool waiting_answers_;
  Spool waiting_appendix_;
  std::exception_ptr closed_pipe_;
  std::size_t proof_count_ = 0;
  std::size_t pictures_ = 0;
};

}  // namespace mansuba::cli
