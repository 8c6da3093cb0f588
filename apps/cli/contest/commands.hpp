#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mansuba/contest.hpp"

namespace mansuba::cli {

/// Each verb reads the fields that it has flags for.
struct ContestOptions {
  const contest::Problem* problem = nullptr;
  std::string input = "-";
  std::string output;
  std::string kind;
  std::uint64_t seed = 1;
  bool standard_streams = false;
  std::string format = "icpc";

  std::vector<std::string> command;
  std::size_t runs = 300;
  bool named_files = false;
  std::optional<double> seconds;
  std::optional<std::size_t> memory_megabytes;
  std::size_t output_megabytes = 8;
};

/// Each returns the exit status.
int run_contest_solve(const ContestOptions& options);
int run_contest_validate(const ContestOptions& options);
int run_contest_generate(const ContestOptions& options);
int run_contest_check(const ContestOptions& options);
int run_contest_stress(const ContestOptions& options);
int run_contest_judge(const ContestOptions& options);
int run_contest_source(const ContestOptions& options);
int run_contest_package(const ContestOptions& options);

}  // namespace mansuba::cli
