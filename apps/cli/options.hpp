#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "audit/mate_audit.hpp"
#include "audit/tour_audit.hpp"
#include "base/text.hpp"

namespace mansuba::cli {

inline constexpr int exit_ok = 0;
inline constexpr int exit_failed_check = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_undecided = 3;

inline constexpr std::size_t default_megabytes = 1024;

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Unwinds a command after a signal has asked it to stop.
struct Stopped {};

/// What `mate`, `walk`, `tour` and `scan` share.
struct BatchOptions {
  std::vector<std::string> inputs;
  std::string format;
  /// Empty to tell it from the content.
  std::string encoding;
  /// The output format's name.
  std::string output = "text";
  /// Standard output when empty.
  std::string output_file;
  std::string svg_file;
  std::string sheet_file;
  /// Records with none of these are counted but not printed.
  audit::Verdicts only = ~audit::Verdicts{0};
  /// This run takes the records whose number, from 0, leaves `shard` when divided by `shards`.
  std::size_t shard = 0;
  std::size_t shards = 1;
  std::optional<double> seconds;
  std::size_t memory_megabytes = default_megabytes;
  int jobs = 1;
  bool portable = false;
};

struct MateOptions {
  BatchOptions batch;
  input::MoveDefaults moves;
  audit::MateRequest request;
};

struct ScanOptions {
  BatchOptions batch;
  input::MoveDefaults moves;
  int max_moves = 2;
};

struct PerftOptions {
  std::string fen;
  int depth = 0;
  bool portable = false;
};

struct WalkOptions {
  BatchOptions batch;
  std::vector<std::string> tolls;
  std::optional<std::int64_t> default_toll;
  std::optional<std::int64_t> lives;
  bool diagonal = false;
  walk::Options request;
};

struct TourOptions {
  BatchOptions batch;
  input::TourTask::Defaults puzzle;
  audit::TourRequest request;
  bool lists_all = false;
  std::size_t list_limit = 100;
};

/// Each returns the exit status.
int run_mate(const MateOptions& options);
int run_scan(const ScanOptions& options);
int run_perft(const PerftOptions& options);
int run_walk(const WalkOptions& options);
int run_tour(const TourOptions& options);

/// Parses the command line and runs the command that it names.
int run_command_line(int argc, char** argv);

}  // namespace mansuba::cli
