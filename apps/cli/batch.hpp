#pragma once

#include "cli/program.hpp"
#include "cli/selection.hpp"
#include "mansuba/journal.hpp"
#include "mansuba/sheet.hpp"
#include "mansuba/write.hpp"

namespace mansuba::cli {

enum class Summary : std::uint8_t { never, for_several, always };

/// A run of one of the commands that answer puzzles.
struct Batch {
  std::vector<std::string> inputs;
  /// Empty to tell it from the content.
  std::string encoding;
  ReadOptions read;
  /// This run takes the records whose number, from 0, leaves the index when divided by the count.
  Split shard;

  Question question;
  std::optional<double> seconds;
  std::size_t memory_megabytes = default_megabytes;
  int jobs = available_cores();
  bool portable = false;
  /// Writes a line to standard error for each second of a search.
  bool heartbeat = false;

  bool marks_duplicates = false;
  Selection selection;
  /// In games: of a player's moves in a row with a mate, only the first that is chosen.
  bool one_per_combination = false;
  /// The output format's name.
  std::string output = "text";
  Spelling spelling;
  std::string_view record_noun = "puzzle";
  Summary summary = Summary::for_several;
  /// By stipulation and verdict, in place of the reports for a person.
  bool gives_overview = false;
  /// Standard output when empty.
  std::string output_file;
  std::string svg_file;
  std::string sheet_file;
  /// When empty, the answers end the sheet.
  std::string answers_file;
  SheetLayout layout;
  std::string proof_file;
  std::string journal_file;
  Split split;

  [[nodiscard]] bool has_reports() const { return !gives_overview || output != "text"; }
};

/// Settles what follows from the flags, and gives the writer of the output. Throws `UsageError`.
Writer prepare(Batch& batch);

/// Answers every record of every input, prints the reports in input order, and returns the exit
/// status.
int run_batch(Batch& batch);

}  // namespace mansuba::cli
