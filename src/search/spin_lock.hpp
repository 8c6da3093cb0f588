#pragma once

#include <atomic>
#include <thread>

namespace mansuba::search {

/// Holds a flag for as long as it lives, but only where threads share what the flag protects.
class SpinLock {
 public:
  SpinLock(std::atomic<bool>& locked, bool is_shared) : locked_(is_shared ? &locked : nullptr) {
    if (locked_ == nullptr) return;
    for (int spins = 0; locked_->exchange(true, std::memory_order_acquire);) {
      while (locked_->load(std::memory_order_relaxed)) {
        if (++spins > 1000) std::this_thread::yield();
      }
    }
  }
  SpinLock(const SpinLock&) = delete;
  SpinLock& operator=(const SpinLock&) = delete;
  ~SpinLock() {
    if (locked_ != nullptr) locked_->store(false, std::memory_order_release);
  }

 private:
  std::atomic<bool>* locked_;
};

}  // namespace mansuba::search
