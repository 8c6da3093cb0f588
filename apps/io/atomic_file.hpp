#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/signals.hpp"

namespace mansuba::io {

/// Whether a file must outlast a power cut. Waiting for the disk takes milliseconds.
enum class Sync : bool { no, yes };

/// A file that appears whole or not at all: it is written beside its path and renamed by `commit`.
/// One that it replaces passes on its mode and owner. A device, a pipe and "-" for standard output
/// are written directly. Every call throws `std::system_error`.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path, Sync sync = Sync::yes);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view text);
  void commit();

 private:
  void open_draft();

  std::string path_;
  std::string draft_;
  std::optional<RemovedOnStop> cleanup_;
  Sync sync_;
  int descriptor_ = -1;
};

void write_file(const std::string& path, std::string_view text, Sync sync = Sync::yes);

}  // namespace mansuba::io
