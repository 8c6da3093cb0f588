#pragma once

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/report.hpp"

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
  }

  void print(std::string_view text) { send(output_, text); }

  void write(const Report& report) {
    console_.tell(report.messages);
    print(report.output);
    if (pictures_ == 0 && report.pictures > 0) send(picture_, report.first_picture);
    pictures_ += report.pictures;
    send(proofs_, report.proofs);
    proof_count_ += report.proof_count;
    for (const Exercise& exercise : report.exercises) send(sheet_file_, sheet_.add(exercise));
  }

  /// The sheet's size is told if it is not the number of `solved` puzzles.
  void commit(std::size_t solved) {
    send(sheet_file_, sheet_.finish(!answers_.file));
    if (answers_.file) send(answers_, sheet_.answer_key());
    send(proofs_, proof::file_end(proof_count_));
    if (proofs_.file) proofs_.file->commit();
    if (proofs_.file && proof_count_ == 0) console_.tell("warning: there is no mate to certify\n");
    if (output_.file) output_.file->commit();
    if (sheet_file_.file) sheet_file_.file->commit();
    if (answers_.file) answers_.file->commit();
    if (sheet_file_.file && sheet_.size() == 0) {
      console_.tell("warning: the sheet has no puzzle\n");
    } else if (sheet_file_.file && sheet_.size() != solved) {
      console_.tell(concat("The sheet has ", count_of(sheet_.size(), "puzzle"), ".\n"));
    }
    if (pictures_ > 0) picture_.file->commit();
    if (picture_.file && pictures_ == 0) console_.tell("warning: there is no puzzle to draw\n");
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
  std::exception_ptr closed_pipe_;
  std::size_t proof_count_ = 0;
  std::size_t pictures_ = 0;
};

}  // namespace mansuba::cli
