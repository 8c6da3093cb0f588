#pragma once

#include <filesystem>

#include "cli/contest/commands.hpp"
#include "cli/contest/process.hpp"
#include "io/signals.hpp"

namespace mansuba::cli {

/// Runs the user's solution, with a scratch folder that goes when this does.
class Solution {
 public:
  Solution(const ContestOptions& options, double seconds, std::size_t megabytes);
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;
  ~Solution();

  /// It does not judge the output. Throws `Stopped` after a signal.
  [[nodiscard]] contest::Trial run(const std::string& input) const;

 private:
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
