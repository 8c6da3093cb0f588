#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "io/output.hpp"
#include "mansuba/text.hpp"

namespace mansuba::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
  return value == nullptr ? "" : value;
}

bool is_capable_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Style output_style() {
  return {is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()};
}

Console::Console() : shows_status_(is_capable_terminal(STDERR_FILENO)) {}

Console::~Console() { clear_status(); }

void Console::show_status(std::string_view status) {
  if (!shows_status_) return;
  const std::lock_guard lock(mutex_);
  io::write_stderr(concat('\r', status.substr(0, terminal_width() - 1), "\x1B[K"));
  status_is_visible_ = true;
}

void Console::print(std::string_view messages, std::string_view output) {
  if (messages.empty() && output.empty()) return;
  const std::lock_guard lock(mutex_);
  clear_status();
  io::write_stderr(messages);
  io::write_stdout(output);
}

void Console::clear_status() {
  if (std::exchange(status_is_visible_, false)) io::write_stderr("\r\x1B[K");
}

}  // namespace mansuba::cli
