#pragma once

#include <cstdlib>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace mansuba::io {

/// Has the allocator keep a few megabytes between puzzles. Handing them back and faulting them in
/// again takes longer than solving a small tour.
inline void keep_freed_memory() {
#if defined(__GLIBC__)
  mallopt(M_TRIM_THRESHOLD, 4 << 20);    // NOLINT(concurrency-mt-unsafe): before any thread starts
  mallopt(M_MMAP_THRESHOLD, 256 << 10);  // NOLINT(concurrency-mt-unsafe)
#endif
}

}  // namespace mansuba::io
