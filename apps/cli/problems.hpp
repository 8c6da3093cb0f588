#pragma once

#include "audit/problem/audit.hpp"
#include "cli/job.hpp"
#include "cli/options.hpp"

namespace mansuba::cli {

/// What `mansuba solve` and `mansuba-popeye` are asked.
struct ProblemOptions {
  BatchOptions batch;
  input::ProblemTask::Defaults defaults;
  audit::ProblemRequest request;
  Summary summary = Summary::for_several;
};

/// Returns the exit status.
int solve_problems(const ProblemOptions& options);

}  // namespace mansuba::cli
