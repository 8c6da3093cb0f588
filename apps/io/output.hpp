#pragma once

#include <string>
#include <string_view>

namespace mansuba::io {

/// These throw `std::system_error`, as for a full disk or a closed pipe.
void write_all(int descriptor, std::string_view text, std::string_view name);
void write_stdout(std::string_view text);

/// A failure is ignored, as there is nowhere left to report it.
void write_stderr(std::string_view text);

/// "file:line: cause", without the line when it is 0.
std::string located(std::string_view file, std::size_t line, std::string_view cause);

/// A file that appears whole or not at all: it is written beside its path and renamed by `commit`.
/// A device, a pipe and "-" for standard output are written directly.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view text) { write_all(descriptor_, text, path_); }
  void commit();

 private:
  std::string path_;
  std::string draft_;
  int descriptor_ = -1;
};

void write_file(const std::string& path, std::string_view text);

}  // namespace mansuba::io
