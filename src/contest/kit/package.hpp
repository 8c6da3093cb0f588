#pragma once

#include "contest/kit/problem_files.hpp"

namespace mansuba::contest {

/// A problem package in the ICPC's legacy format, with what DOMjudge needs beyond it.
Files icpc_package(const Problem& problem);

/// The same tests as numbered .in and .ok pairs.
Files plain_package(const Problem& problem);

}  // namespace mansuba::contest
