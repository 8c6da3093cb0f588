#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "puzzle/record.hpp"
#include "puzzle/verdict.hpp"
#include "report/pictures.hpp"

namespace mansuba::cli {

/// How many answers got each verdict.
struct Tally {
  std::array<std::size_t, puzzle::verdict_names.size()> counts{};
  std::size_t records = 0;

  void add(puzzle::Verdicts verdicts) {
    for (const int verdict : Bits(verdicts)) ++counts[verdict];
  }
  void add(const Tally& other) {
    for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += other.counts[i];
    records += other.records;
  }
  [[nodiscard]] bool has_any(puzzle::Verdicts verdicts) const {
    for (const int verdict : Bits(verdicts)) {
      if (counts[verdict] != 0) return true;
    }
    return false;
  }
};

/// What one or more jobs have to say.
struct Report {
  std::string output;
  /// Texts to be made while they are written, each with its place in `output`.
  std::vector<std::pair<std::size_t, report::Pieces>> insertions;
  std::string messages;
  /// Of the answers that could be drawn, only the first is.
  std::size_t pictures = 0;
  std::string first_picture;
  std::vector<report::Exercise> exercises;
  Tally tally;

  void print(std::string text) {
    if (output.empty()) {
      output = std::move(text);  // a large answer is not copied
    } else {
      output += text;
    }
  }
};

/// One record and the work on it. `run` throws `InputError` for an invalid record.
struct Job {
  puzzle::Origin origin;
  std::function<void(puzzle::Origin&, const Budget&, Report&)> run;
};

using JobReader = std::function<std::optional<Job>()>;

/// What makes one command's run differ from another's.
struct Batch {
  std::function<JobReader(LineReader&)> open{};
  std::string (*write_invalid)(const puzzle::Origin&, std::string_view) = nullptr;
  std::string_view header{};
  std::string_view record_noun = "puzzle";
  /// What a search's lower bound counts, for the status line.
  std::string_view bound_name = "moves";
  bool takes_typed_positions = true;
  /// Otherwise a run of one record has no summary.
  bool always_sums_up = false;
  /// Jobs that may wait for each thread. More keep threads busy past a slow puzzle, but take
  /// memory.
  std::size_t read_ahead = 16;
};

}  // namespace mansuba::cli
