#pragma once

#include <atomic>
#include <cstddef>
#include <string>
#include <vector>

#include "mansuba/contest.hpp"

namespace mansuba::cli {

struct Launch {
  std::vector<std::string> command;
  /// Empty for the current one.
  std::string folder;
  std::string input_path;
  std::string output_path;
  std::string errors_path;
  double seconds;
  std::size_t memory_bytes;
  std::size_t output_bytes;
};

/// Runs a command, without a shell, and then kills all that it left running. The result has no
/// texts but its detail. `stop` ends the command as a time-out does. Throws `UsageError` when it
/// cannot start.
contest::Trial run_limited(const Launch& launch, const std::atomic<bool>& stop);

}  // namespace mansuba::cli
