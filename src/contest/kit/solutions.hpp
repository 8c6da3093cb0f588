#pragma once

#include "contest/kit/problem_files.hpp"

namespace mansuba::contest {

/// The reference solution, in one C++14 file. With `named_files` it uses the judge's files when the
/// input is there, and otherwise the standard streams.
std::string reference_source(const Problem& problem, bool named_files);

/// The reference, and each solution that mistakes.txt makes of it. A path starts with the verdict.
Files solutions_of(const Problem& problem);

}  // namespace mansuba::contest
