#include "cli/resources.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <thread>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace mansuba::cli {
namespace {

constexpr std::size_t megabyte = 1 << 20;

/// By default a thread reserves 8 MB for its stack and 64 MB for its heap, and uses little of it.
void make_threads_small() {
#if defined(__GLIBC__)
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, megabyte);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
  mallopt(M_ARENA_MAX, 1);  // NOLINT(concurrency-mt-unsafe): before any thread starts
#endif
}

}  // namespace

int available_cores() {
#if defined(__linux__)
  // A scheduler such as Slurm gives a job only some of the machine's cores.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void fit_address_space(BatchOptions& options) {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  const std::size_t megabytes = limit.rlim_cur / megabyte;
  constexpr std::size_t usual_thread_megabytes = 8 + 128;
  if (megabytes < options.memory_megabytes + (options.jobs + 1) * usual_thread_megabytes)
    make_threads_small();
  options.jobs = static_cast<int>(std::clamp<std::size_t>(megabytes / 16, 1, options.jobs));
  options.memory_megabytes = std::min(options.memory_megabytes, megabytes * 3 / 4);
}

std::size_t spare_memory(std::size_t megabytes, int threads) {
  // The program and its libraries, and for each thread its stack and what its allocator keeps.
  const std::size_t overhead = 7 + threads;
  return std::max<std::size_t>(megabytes - std::min(megabytes, overhead), 1) * megabyte;
}

}  // namespace mansuba::cli
