#pragma once

#include <functional>

namespace mansuba::cli {

/// Prepares the process, calls `run`, and turns what that throws into a message and an exit status.
int run_program(const std::function<int()>& run);

}  // namespace mansuba::cli
