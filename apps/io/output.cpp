#include "io/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "base/text.hpp"

namespace mansuba::io {
namespace {

[[noreturn]] void fail_to_write(std::string_view name) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + printable(name));
}

bool try_to_write(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace

void write_all(int descriptor, std::string_view text, std::string_view name) {
  if (!try_to_write(descriptor, text)) fail_to_write(name);
}

void write_stdout(std::string_view text) { write_all(STDOUT_FILENO, text, "the output"); }

void write_stderr(std::string_view text) { try_to_write(STDERR_FILENO, text); }

std::string located(std::string_view file, std::size_t line, std::string_view cause) {
  return concat(file, line == 0 ? "" : concat(':', line), ": ", cause);
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  struct stat status{};
  const bool is_special = ::stat(path_.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
  if (path_ == "-" || path_ == "/dev/stdout") {
    descriptor_ = ::dup(STDOUT_FILENO);
  } else if (is_special || path_ == "/dev/stderr" || path_.starts_with("/dev/fd/")) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else {
    // Renaming onto a symbolic link would replace the link, not the file that it names.
    std::array<char, PATH_MAX> resolved{};
    if (::realpath(path_.c_str(), resolved.data()) != nullptr) path_ = resolved.data();
    draft_ = concat(path_, '.', ::getpid(), ".part");
    descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  }
  if (descriptor_ < 0) fail_to_write(path_);
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void AtomicFile::commit() {
  if (::close(std::exchange(descriptor_, -1)) != 0) fail_to_write(path_);
  if (!draft_.empty() && std::rename(draft_.c_str(), path_.c_str()) != 0) fail_to_write(path_);
  draft_.clear();
}

void write_file(const std::string& path, std::string_view text) {
  AtomicFile file(path);
  file.write(text);
  file.commit();
}

}  // namespace mansuba::io
