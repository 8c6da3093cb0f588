#pragma once

#include <span>
#include <string>

#include "mansuba/contest.hpp"

namespace mansuba::judge {

enum class Streams : bool { standard, named_files };

/// Behaves as a submission to the judge of problem `name`, and returns the exit status.
int run_submission(const std::string& name, Streams streams, contest::Judge judge,
                   std::span<char*> arguments);

}  // namespace mansuba::judge
