#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "mansuba/source.hpp"

namespace mansuba {

FileSource::FileSource(const std::string& path, std::function<void()> on_wait)
    : descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      on_wait_(std::move(on_wait)) {
  if (descriptor_ < 0) throw InputError("cannot open: " + std::generic_category().message(errno));
}

FileSource::~FileSource() {
  if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

bool FileSource::has_input_within(int milliseconds) const {
  pollfd wanted{descriptor_, POLLIN, 0};
  return ::poll(&wanted, 1, milliseconds) > 0;
}

// A writer that is merely between two writes gets a moment.
bool FileSource::is_ready() { return has_input_within(30); }

std::size_t FileSource::read(std::span<char> buffer) {
  for (int patience = 0; on_wait_ && !has_input_within(patience); patience = 100) on_wait_();
  const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
    while (!on_wait_ && !has_input_within(-1)) {
    }
    return read(buffer);
  }
  if (count < 0) throw InputError("cannot read: " + std::generic_category().message(errno));
  return static_cast<std::size_t>(count);
}

std::optional<double> FileSource::share_read() const {
  struct stat status{};
  if (::fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
    return std::nullopt;
  return static_cast<double>(::lseek(descriptor_, 0, SEEK_CUR)) /
         static_cast<double>(status.st_size);
}

std::string read_bytes(ByteSource& source, std::size_t most_bytes) {
  std::string text;
  std::string chunk(std::min(most_bytes, std::size_t{1} << 16), '\0');
  while (text.size() < most_bytes) {
    const std::size_t count =
        source.read({chunk.data(), std::min(chunk.size(), most_bytes - text.size())});
    if (count == 0) break;
    text.append(chunk, 0, count);
  }
  return text;
}

}  // namespace mansuba
