#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <new>
#include <utility>

namespace mansuba {

/// A number of bytes for which several tables compete, on any threads. It only counts.
class MemoryPool {
 public:
  /// `reclaim` frees something that can be made again, and says whether there was any.
  MemoryPool(std::size_t bytes, std::function<bool()> reclaim)
      : bytes_(bytes), free_(bytes), reclaim_(std::move(reclaim)) {}
  /// A share of `whole`, which gets all of it back when this pool ends.
  MemoryPool(std::size_t bytes, MemoryPool& whole) : bytes_(bytes), free_(bytes), whole_(&whole) {}
  MemoryPool(const MemoryPool&) = delete;
  MemoryPool& operator=(const MemoryPool&) = delete;
  ~MemoryPool() { give_back(bytes_ - free_); }

  [[nodiscard]] bool try_take(std::size_t bytes) {
    if (bytes > bytes_) return false;
    for (std::size_t free = free_;; free = free_) {
      if (free >= bytes && free_.compare_exchange_weak(free, free - bytes)) break;
      if (free < bytes && !(reclaim_ && reclaim_())) return false;
    }
    if (whole_ == nullptr || whole_->try_take(bytes)) return true;
    free_ += bytes;
    return false;
  }
  /// Throws `std::bad_alloc`.
  void take(std::size_t bytes) {
    if (!try_take(bytes)) throw std::bad_alloc();
  }
  void give_back(std::size_t bytes) {
    free_ += bytes;
    if (whole_ != nullptr) whole_->give_back(bytes);
  }

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  std::size_t bytes_;
  std::atomic<std::size_t> free_;
  std::function<bool()> reclaim_;
  MemoryPool* whole_ = nullptr;
};

}  // namespace mansuba
