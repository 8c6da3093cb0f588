#pragma once

#include <cstdio>
#include <memory>

#include "io/io.hpp"

namespace mansuba::cli {

/// Texts that must wait for the end of a run. Past a megabyte they wait in a temporary file, so
/// that memory does not grow with the input. Every call throws `std::system_error`.
class Spool {
 public:
  /// Where the next text will start.
  [[nodiscard]] std::size_t end() const { return on_disk_ + latest_.size(); }

  void put(std::string_view text) {
    const std::size_t size = text.size();
    latest_.append(reinterpret_cast<const char*>(&size), sizeof size) += text;
    if (latest_.size() < (1 << 20)) return;
    if (!file_) file_.reset(std::tmpfile());
    if (!file_) io::fail_to_write(name);
    io::write_all(fileno(file_.get()), latest_, name);
    on_disk_ += latest_.size();
    latest_.clear();
  }

  /// The text that starts at `place`, which moves on to the next.
  std::string take(std::size_t& place) const {
    std::size_t size = 0;
    copy(reinterpret_cast<char*>(&size), sizeof size, place);
    std::string text(size, '\0');
    copy(text.data(), size, place);
    return text;
  }

 private:
  static constexpr std::string_view name = "a temporary file";

  void copy(char* to, std::size_t size, std::size_t& place) const {
    if (place >= on_disk_) {
      latest_.copy(to, size, place - on_disk_);
    } else if (::pread(fileno(file_.get()), to, size, static_cast<off_t>(place)) !=
               static_cast<ssize_t>(size)) {
      io::fail_to_write(name);
    }
    place += size;
  }

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  std::size_t on_disk_ = 0;
  std::string latest_;
};

}  // namespace mansuba::cli
