#include "cli/destinations.hpp"

#include <system_error>

#include "cli/paths.hpp"

namespace mansuba::cli {

Destinations::Destinations(const BatchOptions& options, Console& console)
    : console_(console), sheet_(options.layout) {
  require_separate_files(options.inputs, {options.output_file, options.svg_file, options.sheet_file,
                                          options.answers_file, options.proof_file});
  const auto open = [](Destination& destination, const std::string& path) {
    destination.is_open = !path.empty();
    if (destination.is_open) destination.file.emplace(path);
  };
  open(output_, options.output_file);
  open(picture_, options.svg_file);
  open(sheet_file_, options.sheet_file);
  open(answers_, options.answers_file);
  open(proofs_, options.proof_file);
  output_.is_open = true;
  send(proofs_, proof::file_start());
  send(sheet_file_, sheet_.start());
}

void Destinations::send(Destination& destination, std::string_view text) {
  if (!destination.is_open) return;
  try {
    if (destination.file) return destination.file->write(text);
    console_.print("", text);
  } catch (const std::system_error& error) {
    destination.is_open = false;
    if (error.code() != std::errc::broken_pipe ||
        !(output_.is_open || picture_.is_open || sheet_file_.is_open || answers_.is_open ||
          proofs_.is_open))
      throw;
    closed_pipe_ = std::current_exception();
  }
}

void Destinations::print(std::string_view text) { send(output_, text); }

void Destinations::write(const Report& report) {
  console_.print(report.messages, "");
  print(report.output);
  if (pictures_ == 0 && report.pictures > 0) send(picture_, report.first_picture);
  pictures_ += report.pictures;
  send(proofs_, report.proofs);
  proof_count_ += report.proof_count;
  for (const Exercise& exercise : report.exercises) send(sheet_file_, sheet_.add(exercise));
}

void Destinations::commit(std::size_t solved) {
  send(sheet_file_, sheet_.finish(!answers_.file));
  if (answers_.file) send(answers_, sheet_.answer_key());
  send(proofs_, proof::file_end(proof_count_));
  if (proofs_.file) proofs_.file->commit();
  if (proofs_.file && proof_count_ == 0)
    console_.print("warning: there is no mate to certify\n", "");
  if (output_.file) output_.file->commit();
  if (sheet_file_.file) sheet_file_.file->commit();
  if (answers_.file) answers_.file->commit();
  if (sheet_file_.file && sheet_.size() == 0) {
    console_.print("warning: the sheet has no puzzle\n", "");
  } else if (sheet_file_.file && sheet_.size() != solved) {
    console_.print(concat("The sheet has ", count_of(sheet_.size(), "puzzle"), ".\n"), "");
  }
  if (pictures_ > 0) picture_.file->commit();
  if (picture_.file && pictures_ == 0) console_.print("warning: there is no puzzle to draw\n", "");
  if (pictures_ > 1)
    console_.print("warning: --svg drew the first puzzle; --sheet draws them all\n", "");
}

}  // namespace mansuba::cli
