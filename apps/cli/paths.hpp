#pragma once

#include <string>
#include <vector>

namespace mansuba::cli {

/// Throws `UsageError` if an output would overwrite an input or another output, under any name.
/// "-" is standard input or output, and standard output always counts as written.
void require_separate_files(const std::vector<std::string>& inputs,
                            const std::vector<std::string>& outputs);

}  // namespace mansuba::cli
