#pragma once

#include <cstddef>

#include "cli/options.hpp"

/// What the system lets this process use.
namespace mansuba::cli {

int available_cores();

/// Lowers the threads and the memory to what a limit on address space (`ulimit -v`) leaves room
/// for. Call it before any thread starts.
void fit_address_space(BatchOptions& options);

/// What is left of `megabytes` for tables and windows, after the program and its threads.
std::size_t spare_memory(std::size_t megabytes, int threads);

}  // namespace mansuba::cli
