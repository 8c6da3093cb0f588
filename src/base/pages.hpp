#pragma once

#include <cstddef>
#include <memory>
#include <new>

#include "base/memory_pool.hpp"

namespace mansuba {

/// Zeroed memory for a hash table, aligned to a cache line. A large block comes straight from the
/// system, in huge pages where it has them, and goes straight back.
class Pages {
 public:
  /// A smaller block comes from the allocator, which may keep it when it is freed.
  static constexpr std::size_t smallest_large = 128 << 10;

  /// Holds nothing when the system or `pool` refuses.
  static Pages try_allocate(std::size_t bytes, MemoryPool* pool = nullptr);

  [[nodiscard]] void* data() const { return memory_.get(); }

 private:
  struct Release {
    std::size_t bytes;
    MemoryPool* pool;
    void operator()(void* memory) const;
  };

  std::unique_ptr<void, Release> memory_{nullptr, Release{0, nullptr}};
};

/// An array of zeroes in such memory.
template <class Value>
class PagedArray {
 public:
  PagedArray() = default;
  /// Throws `std::bad_alloc`.
  PagedArray(std::size_t size, MemoryPool* pool)
      : pages_(Pages::try_allocate(size * sizeof(Value), pool)) {
    if (empty()) throw std::bad_alloc();
  }

  [[nodiscard]] bool empty() const { return pages_.data() == nullptr; }
  Value& operator[](std::size_t index) { return static_cast<Value*>(pages_.data())[index]; }
  const Value& operator[](std::size_t index) const {
    return static_cast<const Value*>(pages_.data())[index];
  }

 private:
  Pages pages_;
};

}  // namespace mansuba
