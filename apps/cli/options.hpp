#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "cli/selection.hpp"
#include "mansuba/error.hpp"
#include "mansuba/sheet.hpp"
#include "mansuba/text.hpp"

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

/// What the commands that answer puzzles share.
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
  /// When empty, the answers end the sheet.
  std::string answers_file;
  SheetLayout layout;
  std::string proof_file;
  Selection selection;
  /// This run takes the records whose number, from 0, leaves `shard` when divided by `shards`.
  std::size_t shard = 0;
  std::size_t shards = 1;
  std::optional<double> seconds;
  std::size_t memory_megabytes = default_megabytes;
  int jobs = 1;
  bool portable = false;
};

/// Parses the command line and runs the command that it names.
int run_command_line(int argc, char** argv);

}  // namespace mansuba::cli
