#pragma once

#include <filesystem>

#include "cli/console.hpp"
#include "mansuba/contest.hpp"

namespace mansuba::cli {

/// Each verb reads the fields that it has flags for.
struct ContestOptions {
  const contest::Problem* problem = nullptr;
  std::string input = "-";
  std::string output;
  std::string kind;
  std::uint64_t seed = 1;
  bool standard_streams = false;
  std::string format = "icpc";

  std::vector<std::string> command;
  std::size_t runs = 300;
  bool named_files = false;
  bool json = false;
  std::optional<double> seconds;
  std::optional<std::size_t> memory_megabytes;
  std::size_t output_megabytes = 8;
};

/// Returns the exit status.
using ContestVerb = int(const ContestOptions& options);
ContestVerb run_contest_solve, run_contest_validate, run_contest_generate, run_contest_check,
    run_contest_stress, run_contest_judge, run_contest_source, run_contest_package;

struct Launch {
  std::vector<std::string> command;
  /// Empty for the current one.
  std::string folder;
  std::string input_path;
  std::string output_path;
  std::string errors_path;
  /// Of the processor. A command that waits is ended after three times as long, and a second.
  double seconds;
  std::size_t memory_bytes;
  std::size_t output_bytes;
};

/// Runs a command, without a shell, and then kills all that it left running. The result has no
/// texts but its detail. `stop` ends the command as a time-out does. Throws `UsageError` when it
/// cannot start.
contest::Trial run_limited(const Launch& launch, const std::atomic<bool>& stop);

/// Runs the user's solution, with a scratch folder that goes when this does.
class Solution {
 public:
  Solution(const ContestOptions& options, double seconds, std::size_t megabytes);
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;
  ~Solution();

  /// From now on it runs the program that a pupil's file is, or compiles to. Says why it cannot.
  std::optional<std::string> adopt(const std::filesystem::path& source);

  /// It does not judge the output. Throws `Stopped` after a signal.
  [[nodiscard]] contest::Trial run(const std::string& input) const;

 private:
  void set_command(std::vector<std::string> command);
  [[nodiscard]] std::string text_of(const std::filesystem::path& path) const;

  const ContestOptions& options_;
  const std::atomic<bool>& stop_ = io::catch_stop_signals();
  std::string name_;
  std::filesystem::path scratch_;
  Launch launch_{};
};

/// A line for a failed run that may have looked for the judge's files; else nothing.
std::string hint_about_files(const ContestOptions& options, const contest::Trial& trial);

}  // namespace mansuba::cli
