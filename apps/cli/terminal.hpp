#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "mansuba/write.hpp"

namespace mansuba::cli {

/// Colour when standard output is a terminal and NO_COLOR does not forbid it.
Style output_style();

/// The standard streams, with a status line below the output when standard error is a terminal.
/// Any thread may call it.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  [[nodiscard]] bool shows_status() const { return shows_status_; }
  void show_status(std::string_view status);
  /// Writes `messages` to standard error, then `output` to standard output.
  void print(std::string_view messages, std::string_view output);

 private:
  void clear_status();

  std::mutex mutex_;
  bool shows_status_;
  bool status_is_visible_ = false;
};

}  // namespace mansuba::cli
