#pragma once

#include <bit>

#include "mansuba/overview.hpp"
#include "mansuba/sheet.hpp"

namespace mansuba::cli {

/// How many answers got each verdict.
struct Tally {
  std::array<std::size_t, verdict_names.size()> counts{};
  std::size_t records = 0;
  /// The answers that are undecided only because the search is split.
  std::size_t finished_shares = 0;
  bool has_rating = false;
  Verdicts seen = 0;

  void add(Verdicts verdicts) {
    seen |= verdicts;
    for (; verdicts != 0; verdicts &= verdicts - 1) ++counts[std::countr_zero(verdicts)];
  }
  void add(const Tally& other) {
    for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += other.counts[i];
    records += other.records;
    finished_shares += other.finished_shares;
    seen |= other.seen;
    has_rating |= other.has_rating;
  }
  [[nodiscard]] bool has_any(Verdicts verdicts) const { return (seen & verdicts) != 0; }
};

struct Candidate;

/// What one or more records have to say, and have not yet written.
struct Report {
  std::string output;
  /// For a format that has a second part.
  std::string appendix;
  std::string messages;
  /// Of the answers that could be drawn, only the first is.
  std::size_t pictures = 0;
  std::string first_picture;
  std::vector<Exercise> exercises;
  /// The text of the certificates, and how many of them end in it.
  std::string proofs;
  std::size_t proof_count = 0;
  Tally tally;
  Overview overview;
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

  void add(Exercise exercise) {
    const std::size_t bytes =
        exercise.diagram.size() + exercise.title.size() + exercise.answer.size();
    report.exercises.push_back(std::move(exercise));
    grow(bytes);
  }

  void add(const proof::Proof& proof) {
    proof::write(proof, [this](std::string_view text) {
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

}  // namespace mansuba::cli
