#include <fcntl.h>
#include <poll.h>

#include <cerrno>
#include <system_error>

#include "io/io.hpp"

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace mansuba::io {
namespace {

bool try_to_write(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    // Another program may have made the stream non-blocking.
    if (pollfd room{descriptor, POLLOUT, 0}; count < 0 && errno == EAGAIN) {
      ::poll(&room, 1, -1);
    } else if (count < 0 && errno != EINTR) {
      return false;
    }
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace

void fail_to_write(std::string_view name) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + printable(name));
}

void write_all(int descriptor, std::string_view text, std::string_view name) {
  if (!try_to_write(descriptor, text)) fail_to_write(name);
}

void write_stdout(std::string_view text) { write_all(STDOUT_FILENO, text, "the output"); }

void write_stderr(std::string_view text) { try_to_write(STDERR_FILENO, text); }

std::string located(std::string_view file, std::size_t line, std::string_view cause) {
  return concat(file, line == 0 ? "" : concat(':', line), ": ", cause);
}

void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0)
      ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

void keep_freed_memory() {
#if defined(__GLIBC__)
  mallopt(M_TRIM_THRESHOLD, 4 << 20);    // NOLINT(concurrency-mt-unsafe): before any thread starts
  mallopt(M_MMAP_THRESHOLD, 256 << 10);  // NOLINT(concurrency-mt-unsafe)
#endif
}

}  // namespace mansuba::io
