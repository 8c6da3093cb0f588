#pragma once

#include <optional>
#include <string>

#include "cli/range.hpp"
#include "mansuba/compose.hpp"

namespace mansuba::cli {

struct ComposeOptions {
  /// Its length is taken from `moves`.
  compose::Specification specification;
  /// The puzzles are shared out among these lengths, the shortest first.
  std::optional<Range> moves;
  std::size_t count = 12;
  std::uint64_t seed = 1;
  int jobs = 1;
  bool portable = false;
  std::string output_file = "-";
};

/// Returns the exit status.
int run_compose(const ComposeOptions& options);

}  // namespace mansuba::cli
