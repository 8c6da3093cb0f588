
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "io/io.hpp"

namespace mansuba::io {

AtomicFile::AtomicFile(std::string path, Sync sync) : path_(std::move(path)), sync_(sync) {
  struct stat old{};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  if (path_ == "-" || path_ == "/dev/stdout") {
    descriptor_ = ::dup(STDOUT_FILENO);
  } else if ((exists && !S_ISREG(old.st_mode)) || path_ == "/dev/stderr" ||
             path_.starts_with("/dev/fd/")) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else {
    open_draft();
    if (exists && descriptor_ >= 0) {
      // Only root may give a file away, and some file systems have no modes.
      std::ignore = ::fchown(descriptor_, old.st_uid, old.st_gid);
      std::ignore = ::fchmod(descriptor_, old.st_mode & 07777);
    }
  }
  if (descriptor_ < 0) fail_to_write(path_);
}

void AtomicFile::open_draft() {
  // Renaming onto a symbolic link would replace the link, not the file that it names.
  std::array<char, PATH_MAX> resolved{};
  if (::realpath(path_.c_str(), resolved.data()) != nullptr) path_ = resolved.data();
  draft_ = concat(path_, '.', ::getpid(), ".part");
  cleanup_.emplace(draft_.c_str());
  descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (cleanup_) ::unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view text) { write_all(descriptor_, text, path_); }

void AtomicFile::commit() {
  if (cleanup_ && sync_ == Sync::yes && ::fsync(descriptor_) != 0) fail_to_write(path_);
  if (::close(std::exchange(descriptor_, -1)) != 0) fail_to_write(path_);
  if (cleanup_ && std::rename(draft_.c_str(), path_.c_str()) != 0) fail_to_write(path_);
  cleanup_.reset();
}

void write_file(const std::string& path, std::string_view text, Sync sync) {
  AtomicFile file(path, sync);
  file.write(text);
  file.commit();
}

}  // namespace mansuba::io
