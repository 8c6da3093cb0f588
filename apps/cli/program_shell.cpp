#include "cli/program_shell.hpp"

#include <csignal>
#include <exception>
#include <new>
#include <system_error>

#include "cli/options.hpp"
#include "io/allocator.hpp"
#include "io/output.hpp"
#include "mansuba/text.hpp"

namespace mansuba::cli {

int run_program(const std::function<int()>& run) {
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

}  // namespace mansuba::cli
