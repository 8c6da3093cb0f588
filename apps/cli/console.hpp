#pragma once

#include <sys/ioctl.h>

#include <mutex>

#include "cli/program.hpp"
#include "mansuba/write.hpp"

namespace mansuba::cli {

inline std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
  return value == nullptr ? "" : value;
}

inline bool is_capable_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

/// Colour when standard output is a terminal and NO_COLOR does not forbid it.
inline Style output_style() {
  return {is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()};
}

/// The standard streams, with a status line below the output when standard error is a terminal.
/// Any thread may call it.
class Console {
 public:
  ~Console() { clear_status(); }

  const bool shows_status = is_capable_terminal(STDERR_FILENO);

  void show_status(std::string_view status) {
    if (!shows_status) return;
    winsize size{};
    const bool has_size = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    const std::lock_guard lock(mutex_);
    io::write_stderr(concat('\r', status.substr(0, has_size ? size.ws_col - 1 : 79), "\x1B[K"));
    status_is_visible_ = true;
  }

  void print(std::string_view output) { write(io::write_stdout, output); }
  void tell(std::string_view message) { write(io::write_stderr, message); }

 private:
  void write(void (*to)(std::string_view), std::string_view text) {
    if (text.empty()) return;
    const std::lock_guard lock(mutex_);
    clear_status();
    to(text);
  }

  void clear_status() {
    if (std::exchange(status_is_visible_, false)) io::write_stderr("\r\x1B[K");
  }

  std::mutex mutex_;
  bool status_is_visible_ = false;
};

}  // namespace mansuba::cli
