
#include <sys/time.h>

#include <array>
#include <csignal>

#include "io/io.hpp"

namespace mansuba::io {
namespace {

constexpr int grace_microseconds = 750'000;

// A signal handler can reach nothing but globals.
// NOLINTBEGIN(*-avoid-non-const-global-variables)
std::atomic<bool> stop_requested{false};
std::atomic<int> stop_signal{0};
std::array<std::atomic<const char*>, 8> drafts{};
// NOLINTEND(*-avoid-non-const-global-variables)

extern "C" void on_grace_over(int /*signal*/) {
  for (const auto& draft : drafts) {
    if (const char* path = draft) ::unlink(path);
  }
  end_if_stopped();
}

extern "C" void on_stop_signal(int signal) {
  stop_requested = true;
  if (int none = 0; !stop_signal.compare_exchange_strong(none, signal)) return;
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

void end_if_stopped() {
  const int signal = stop_signal;
  if (signal == 0) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  ::_exit(128 + signal);  // the signal is blocked, or this is a container's first process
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
