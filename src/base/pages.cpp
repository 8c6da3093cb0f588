#include "base/pages.hpp"

#include <cstring>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace mansuba {
namespace {

constexpr std::align_val_t cache_line{64};

}  // namespace

Pages Pages::try_allocate(std::size_t bytes) {
  Pages pages;
#if defined(__linux__)
  if (bytes >= std::size_t{128} << 10) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return pages;
    madvise(memory, bytes, MADV_HUGEPAGE);
    pages.memory_ = {memory, Release{bytes}};
    return pages;
  }
#endif
  pages.memory_.reset(operator new(bytes, cache_line, std::nothrow));
  if (pages.data() != nullptr) std::memset(pages.data(), 0, bytes);
  return pages;
}

void Pages::Release::operator()(void* memory) const {
#if defined(__linux__)
  if (mapped_bytes != 0) {
    munmap(memory, mapped_bytes);
    return;
  }
#endif
  operator delete(memory, cache_line);
}

}  // namespace mansuba
