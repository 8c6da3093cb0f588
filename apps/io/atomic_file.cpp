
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

namespace {

/// With the last slash; empty for the working folder.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Renaming onto a symbolic link would replace the link, and not the file that it names. That file
/// need not exist yet.
std::string followed(std::string path) {
  std::array<char, PATH_MAX> target{};
  for (ssize_t size = 0; (size = ::readlink(path.c_str(), target.data(), target.size())) > 0;)
    path = (target[0] == '/' ? "" : folder_of(path)) + std::string(target.data(), size);
  return path;
}

}  // namespace

AtomicFile::AtomicFile(std::string path, Sync sync) : path_(std::move(path)), sync_(sync) {
  struct stat old{};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) fail_to_write(path_);
  if (path_ == "-" || path_ == "/dev/stdout") {
    descriptor_ = ::dup(STDOUT_FILENO);
  } else if ((exists && !S_ISREG(old.st_mode)) || path_ == "/dev/stderr" ||
             path_.starts_with("/dev/fd/")) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else if (exists && ((old.st_mode & 0222) == 0 || ::access(path_.c_str(), W_OK) != 0)) {
    errno = EACCES;  // a rename would not ask
  } else {
    open_draft();
    if (exists) {
      // Only root may give a file away, and some file systems have no modes.
      std::ignore = ::fchown(descriptor_, old.st_uid, old.st_gid);
      std::ignore = ::fchmod(descriptor_, old.st_mode & 07777);
    }
  }
  if (descriptor_ < 0) fail_to_write(path_);
}

void AtomicFile::open_draft() {
  path_ = followed(path_);
  // The name is short whatever the file's is, and passes over drafts that a killed run has left.
  for (int number = 0; descriptor_ < 0; ++number) {
    draft_ = concat(folder_of(path_), "mansuba-", ::getpid(), '-', number, ".part");
    descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail_to_write(path_);
  }
  cleanup_.emplace(draft_.c_str());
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
  if (cleanup_ && sync_ == Sync::yes) {
    // The new name lasts only once its folder is on the disk. Not every system can do that.
    const int folder = ::open((folder_of(path_) + '.').c_str(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) ::fsync(folder), ::close(folder);
  }
  cleanup_.reset();
}

void write_file(const std::string& path, std::string_view text, Sync sync) {
  AtomicFile file(path, sync);
  file.write(text);
  file.commit();
}

}  // namespace mansuba::io
