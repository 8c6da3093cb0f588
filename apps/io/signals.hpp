#pragma once

#include <atomic>

/// Ctrl-C, SIGTERM and SIGHUP all ask a run to stop.
namespace mansuba::io {

/// Makes those signals set the flag that is returned. A process that is still there most of a
/// second later, say because nobody reads its output, loses its drafts and exits with status 3.
std::atomic<bool>& catch_stop_signals();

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

}  // namespace mansuba::io
