#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "audit/verdict.hpp"
#include "input/record.hpp"
#include "report/exercise.hpp"
#include "report/proof_text.hpp"

namespace mansuba::cli {

/// How many answers got each verdict.
struct Tally {
  std::array<std::size_t, audit::verdict_names.size()> counts{};
  std::size_t records = 0;

  void add(audit::Verdicts verdicts) {
    for (const int verdict : Bits(verdicts)) ++counts[verdict];
  }
  void add(const Tally& other) {
    for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += other.counts[i];
    records += other.records;
  }
  [[nodiscard]] bool has_any(audit::Verdicts verdicts) const {
    for (const int verdict : Bits(verdicts)) {
      if (counts[verdict] != 0) return true;
    }
    return false;
  }
};

struct Candidate;

/// What one or more jobs have to say, and have not yet written.
struct Report {
  std::string output;
  std::string messages;
  /// Of the answers that could be drawn, only the first is.
  std::size_t pictures = 0;
  std::string first_picture;
  std::vector<report::Exercise> exercises;
  /// The text of the certificates, and how many of them end in it.
  std::string proofs;
  std::size_t proof_count = 0;
  Tally tally;
  /// Where there is a `Shortlist`, the answers for it.
  std::vector<Candidate> candidates;
};

struct Candidate {
  std::int64_t rank;
  Report report;
};

/// Collects a report, and hands it over early whenever it grows large, so that an answer of any
/// size takes little memory. Without `write_early` it keeps all.
class Reporter {
 public:
  explicit Reporter(std::function<void(const Report&)> write_early = nullptr)
      : write_early_(std::move(write_early)) {}

  void print(std::string_view text) {
    report.output += text;
    grow(text.size());
  }

  void add(report::Exercise exercise) {
    const std::size_t bytes =
        exercise.diagram.size() + exercise.title.size() + exercise.answer.size();
    report.exercises.push_back(std::move(exercise));
    grow(bytes);
  }

  void add(const proof::Proof& proof) {
    report::write_proof(proof, [this](std::string_view text) {
      report.proofs += text;
      grow(text.size());
    });
    ++report.proof_count;
  }

  /// Has `write` fill the report of a new candidate.
  void add_candidate(std::int64_t rank, const std::function<void(Reporter&)>& write) {
    Reporter own;
    write(own);
    report.candidates.push_back({rank, std::move(own.report)});
  }

  Report report;

 private:
  void grow(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ < (64 << 10) || !write_early_) return;
    bytes_ = 0;
    write_early_(std::exchange(report, {}));
  }

  std::function<void(const Report&)> write_early_;
  std::size_t bytes_ = 0;
};

/// One record and the work on it. `run` throws `InputError` for an invalid record. A job without
/// one is no record, and only tells its origin's warnings as notes.
struct Job {
  input::Origin origin;
  std::function<void(input::Origin&, const Budget&, Reporter&)> run;
};

using JobReader = std::function<std::optional<Job>()>;

enum class Summary : std::uint8_t { never, for_several, always };

/// A mistyped FEN should get a FEN's error, and a mistyped path a file's.
bool is_typed_fen(std::string_view argument);

/// What makes one command's run differ from another's.
struct Batch {
  std::function<JobReader(LineReader&)> open{};
  std::string (*write_invalid)(const input::Origin&, std::string_view) = nullptr;
  std::string_view header{};
  std::string_view footer{};
  std::string_view record_noun = "puzzle";
  /// What a search's lower bound counts, for the status line.
  std::string_view bound_name = "moves";
  /// Whether an argument that names no file is a puzzle itself. Null where none can be.
  bool (*is_typed)(std::string_view argument) = is_typed_fen;
  Summary summary = Summary::for_several;
  /// Jobs that may wait for each thread. More keep threads busy past a slow puzzle, but take
  /// memory.
  std::size_t read_ahead = 16;
};

}  // namespace mansuba::cli
