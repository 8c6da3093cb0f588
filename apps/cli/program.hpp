#pragma once

#include <functional>

#include "io/io.hpp"
#include "mansuba/error.hpp"

/// What every program asks of its process and of the system.
namespace mansuba::cli {

inline constexpr int exit_ok = 0;
inline constexpr int exit_failed_check = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_undecided = 3;

inline constexpr std::size_t default_megabytes = 1024;

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Unwinds a command after a signal has asked it to stop.
struct Stopped {};

/// Prepares the process, calls `run`, and turns what that throws into a message and an exit status.
int run_program(const std::function<int()>& run);

int available_cores();

/// Lowers the threads and the memory to what a limit on address space (`ulimit -v`) leaves room
/// for. Call it before any thread starts.
void fit_address_space(int& threads, std::size_t& megabytes);

/// What is left of `megabytes` for tables and windows, after the program and its threads.
std::size_t spare_memory(std::size_t megabytes, int threads);

/// Throws `UsageError` if an output would overwrite an input or another output, under any name.
/// "-" is standard input or output, and standard output always counts as written.
void require_separate_files(const std::vector<std::string>& inputs,
                            const std::vector<std::string>& outputs);

}  // namespace mansuba::cli
