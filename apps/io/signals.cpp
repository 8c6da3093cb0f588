
#include <sys/time.h>

#include <array>
#include <csignal>

#include "io/io.hpp"

namespace mansuba::io {
namespace {

constexpr int exit_interrupted = 3;
constexpr int grace_microseconds = 750'000;

// A signal handler can reach nothing but globals.
// NOLINTBEGIN(*-avoid-non-const-global-variables)
std::atomic<bool> stop_requested{false};
std::array<std::atomic<const char*>, 8> drafts{};
// NOLINTEND(*-avoid-non-const-global-variables)

extern "C" void on_grace_over(int /*signal*/) {
  for (const auto& draft : drafts) {
    if (const char* path = draft) ::unlink(path);
  }
  ::_exit(exit_interrupted);
}

extern "C" void on_stop_signal(int /*signal*/) {
  if (stop_requested.exchange(true)) return;
  std::signal(SIGALRM, on_grace_over);
  const itimerval once{{}, {0, grace_microseconds}};
  ::setitimer(ITIMER_REAL, &once, nullptr);
}

}  // namespace

std::atomic<bool>& catch_stop_signals() {
  struct sigaction action{};
  action.sa_handler = on_stop_signal;
  for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
  struct sigaction inherited{};
  ::sigaction(SIGHUP, nullptr, &inherited);
  if (inherited.sa_handler != SIG_IGN) ::sigaction(SIGHUP, &action, nullptr);  // nohup ignores it
  return stop_requested;
}

RemovedOnStop::RemovedOnStop(const char* path) {
  for (auto& slot : drafts) {
    const char* free = nullptr;
    if (!slot.compare_exchange_strong(free, path)) continue;
    slot_ = &slot;
    return;
  }
}

RemovedOnStop::~RemovedOnStop() {
  if (slot_ != nullptr) *slot_ = nullptr;
}

}  // namespace mansuba::io
