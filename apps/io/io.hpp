#pragma once

#include <unistd.h>

#include <atomic>
#include <optional>

#include "mansuba/text.hpp"

/// The programs' streams, files and signals.
namespace mansuba::io {

inline bool exists(const std::string& path) { return ::access(path.c_str(), F_OK) == 0; }

/// How messages name an input.
inline std::string display_name(const std::string& path) {
  return path == "-" ? "<stdin>" : printable(path);
}

/// These throw `std::system_error`, as for a full disk or a closed pipe.
[[noreturn]] void fail_to_write(std::string_view name);
void write_all(int descriptor, std::string_view text, std::string_view name);
void write_stdout(std::string_view text);

/// A failure is ignored, as there is nowhere left to report it.
void write_stderr(std::string_view text);

/// "file:line: cause", without the line when it is 0.
std::string located(std::string_view file, std::size_t line, std::string_view cause);

/// Takes the numbers of closed standard streams, so that no file is opened under one of them and
/// gets the messages. Using such a stream still fails.
void reserve_standard_streams();

/// Has the allocator keep a few megabytes between puzzles. Handing them back and faulting them in
/// again takes longer than solving a small tour.
void keep_freed_memory();

/// Makes Ctrl-C, SIGTERM and SIGHUP set the flag that is returned. A process that is still there
/// most of a second later, say because nobody reads its output, loses its drafts and ends.
std::atomic<bool>& catch_stop_signals();

/// Ends the process by such a signal, if one came, so that a shell's loop stops too.
void end_if_stopped();

/// While this lives, such an exit removes the file. `path` must outlive it.
class RemovedOnStop {
 public:
  explicit RemovedOnStop(const char* path);
  RemovedOnStop(const RemovedOnStop&) = delete;
  RemovedOnStop& operator=(const RemovedOnStop&) = delete;
  ~RemovedOnStop();

 private:
  std::atomic<const char*>* slot_ = nullptr;
};

/// Whether a file must outlast a power cut. Waiting for the disk takes milliseconds.
enum class Sync : bool { no, yes };

/// A file that appears whole or not at all: it is written beside its path and renamed by `commit`.
/// One that it replaces must be writable, and passes on its mode and owner. A device, a pipe and
/// "-" for standard output are written directly. Every call throws `std::system_error`.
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
