#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <new>
#include <vector>

#include "base/pages.hpp"

namespace mansuba {

/// A list of plain values that grows a page at a time. So its values never move, and it takes
/// little more from its pool than they need.
template <class Value>
class PagedList {
 public:
  explicit PagedList(MemoryPool& pool) : pool_(pool) {}

  /// Gives the value's index. Throws `std::bad_alloc`.
  std::uint32_t add(const Value& value) {
    if (size_ == ~std::uint32_t{0}) throw std::bad_alloc();
    if (size_ == pages_.size() * page_size) pages_.emplace_back(page_size, &pool_);
    const std::uint32_t index = size_++;
    (*this)[index] = value;
    return index;
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  Value& operator[](std::uint32_t index) {
    assert(index < size_);
    return pages_[index / page_size][index % page_size];
  }
  const Value& operator[](std::uint32_t index) const {
    assert(index < size_);
    return pages_[index / page_size][index % page_size];
  }

 private:
  /// Large, so that memory which the pool lends again has really gone back to the system.
  static constexpr std::size_t page_size =
      std::bit_ceil((Pages::smallest_large - 1) / sizeof(Value) + 1);

  MemoryPool& pool_;
  std::vector<PagedArray<Value>> pages_;
  std::uint32_t size_ = 0;
};

}  // namespace mansuba
