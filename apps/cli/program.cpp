#include "cli/program.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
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

int status_of(const std::function<int()>& run) {
  io::reserve_standard_streams();
  io::keep_freed_memory();
  // With these ignored, a closed pipe or a file size limit is an error from write, and drafts are
  // removed.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return run();
  } catch (const Stopped&) {
    io::write_stderr("Interrupted.\n");
    return exit_undecided;
  } catch (const std::bad_alloc&) {
    io::write_stderr("mansuba: out of memory\n");
    return exit_undecided;
  } catch (const std::exception& error) {
    const auto* failure = dynamic_cast<const std::system_error*>(&error);
    if (failure != nullptr && failure->code() == std::errc::broken_pipe) {
      std::signal(SIGPIPE, SIG_DFL);
      std::raise(SIGPIPE);  // it returns only if the caller has blocked the signal
    }
    io::write_stderr(concat("mansuba: ", printable(error.what()), '\n'));
    return exit_bad_input;
  }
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

void fit_address_space(int& threads, std::size_t& megabytes) {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  const std::size_t room = limit.rlim_cur / megabyte;
  constexpr std::size_t usual_thread_megabytes = 8 + 128;
  if (room < megabytes + (threads + 1) * usual_thread_megabytes) make_threads_small();
  threads = static_cast<int>(std::clamp<std::size_t>(room / 16, 1, threads));
  megabytes = std::min(megabytes, room * 3 / 4);
}

std::size_t spare_memory(std::size_t megabytes, int threads) {
  // The program and its libraries, and for each thread its stack and what its allocator keeps.
  const std::size_t overhead = 8 + threads;
  return std::max<std::size_t>(megabytes - std::min(megabytes, overhead), 1) * megabyte;
}

int run_program(const std::function<int()>& run) {
  const int status = status_of(run);
  io::end_if_stopped();
  return status;
}

}  // namespace mansuba::cli
