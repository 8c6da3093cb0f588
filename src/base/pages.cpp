#include "base/pages.hpp"

#include <cstring>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace mansuba {
namespace {

constexpr std::align_val_t cache_line{64};

void* allocate_zeroed(std::size_t bytes) {
#if defined(__linux__)
  if (bytes >= Pages::smallest_large) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return nullptr;
    madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
  }
#endif
  void* memory = operator new(bytes, cache_line, std::nothrow);
  if (memory != nullptr) std::memset(memory, 0, bytes);
  return memory;
}

void deallocate(void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__)
  if (bytes >= Pages::smallest_large) {
    munmap(memory, bytes);
    return;
  }
#endif
  operator delete(memory, cache_line);
}

}  // namespace

Pages Pages::try_allocate(std::size_t bytes, MemoryPool* pool) {
  Pages pages;
  if (pool != nullptr && !pool->try_take(bytes)) return pages;
  pages.memory_ = {allocate_zeroed(bytes), Release{bytes, pool}};
  if (pool != nullptr && pages.data() == nullptr) pool->give_back(bytes);
  return pages;
}

void Pages::Release::operator()(void* memory) const {
  deallocate(memory, bytes);
  if (pool != nullptr) pool->give_back(bytes);
}

}  // namespace mansuba
