#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/options.hpp"
#include "mansuba/budget.hpp"
#include "puzzle/record.hpp"

namespace mansuba::cli {

struct Answer {
  std::string text;
  Status status = Status::solved;
};

/// One record and the work on it. `run` throws `InputError` for an invalid record.
struct Job {
  puzzle::Origin origin;
  std::function<Answer(puzzle::Origin&, const Budget&)> run;
};

using JobReader = std::function<std::optional<Job>()>;

/// Answers every record of every input, and returns the exit status.
int run_batch(const BatchOptions& options, const std::function<JobReader(LineReader&)>& open);

template <class Task, class Solve>
int solve_all(const BatchOptions& options, const typename Task::Defaults& defaults, Solve solve) {
  return run_batch(options, [&](LineReader& lines) -> JobReader {
    return [&solve, next = puzzle::open_reader<Task>(lines, options.format,
                                                     defaults)]() -> std::optional<Job> {
      auto record = next();
      if (!record) return std::nullopt;
      return Job{std::move(record->origin), [&solve, parse = std::move(record->parse)](
                                                puzzle::Origin& origin, const Budget& budget) {
                   const std::optional<Task> task = parse(origin);
                   return task ? solve(origin, *task, budget) : Answer{};
                 }};
    };
  });
}

}  // namespace mansuba::cli
