#pragma once

#include <string>
#include <vector>

namespace mansuba::cli {

struct VerifyOptions {
  std::vector<std::string> inputs;
  bool json = false;
};

/// Checks every proof in every file, and returns the exit status.
int run_verify(const VerifyOptions& options);

}  // namespace mansuba::cli
