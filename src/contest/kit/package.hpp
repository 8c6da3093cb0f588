#pragma once

#include <map>
#include <string>

#include "contest/kit/problem.hpp"

namespace mansuba::contest {

/// Texts by their relative paths.
using Files = std::map<std::string, std::string>;

/// The reference solution, in one C++14 file. With `named_files` it uses the judge's files when the
/// input is there, and otherwise the standard streams.
std::string reference_source(const Problem& problem, bool named_files);

/// A problem package in the ICPC's legacy format.
Files icpc_package(const Problem& problem);

/// The same tests as numbered .in and .ok pairs.
Files plain_package(const Problem& problem);

}  // namespace mansuba::contest
