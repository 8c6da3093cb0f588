#pragma once

#include <exception>
#include <optional>

#include "cli/options.hpp"
#include "cli/report.hpp"
#include "cli/terminal.hpp"
#include "io/atomic_file.hpp"
#include "mansuba/sheet.hpp"

namespace mansuba::cli {

/// Where a batch's reports go. The files are opened at once, so that a bad path stops the run
/// before any work, and they appear only on `commit`. A closed pipe ends the run only when no other
/// destination is left.
class Destinations {
 public:
  Destinations(const BatchOptions& options, Console& console);

  void print(std::string_view text);
  void write(const Report& report);
  /// The sheet's size is told if it is not the number of `solved` puzzles.
  void commit(std::size_t solved);

  /// Throws the error of a pipe that closed while other destinations were still written.
  void require_whole() const {
    if (closed_pipe_) std::rethrow_exception(closed_pipe_);
  }

  [[nodiscard]] bool has_files() const {
    return output_.file || picture_.file || sheet_file_.file || proofs_.file;
  }

 private:
  struct Destination {
    /// The file of `--output`. Without it, output goes to the console.
    std::optional<io::AtomicFile> file;
    bool is_open = false;
  };

  void send(Destination& destination, std::string_view text);

  Console& console_;
  Destination output_;
  Destination picture_;
  Destination sheet_file_;
  Destination answers_;
  Destination proofs_;
  Sheet sheet_;
  std::exception_ptr closed_pipe_;
  std::size_t proof_count_ = 0;
  std::size_t pictures_ = 0;
};

}  // namespace mansuba::cli
