#pragma once

#include <optional>

#include "cli/job.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "io/output.hpp"
#include "report/sheet.hpp"

namespace mansuba::cli {

/// Where a batch's reports go. The files are opened at once, so that a bad path stops the run
/// before any work, and they appear only on `commit`.
class Destinations {
 public:
  Destinations(const BatchOptions& options, Console& console);

  void print(std::string_view text);
  void write(const Report& report);
  void commit();

  [[nodiscard]] bool has_files() const { return output_ || picture_ || sheet_file_; }

 private:
  Console& console_;
  std::optional<io::AtomicFile> output_;
  std::optional<io::AtomicFile> picture_;
  std::optional<io::AtomicFile> sheet_file_;
  report::Sheet sheet_;
  std::size_t pictures_ = 0;
};

}  // namespace mansuba::cli
