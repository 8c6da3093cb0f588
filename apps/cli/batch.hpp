#pragma once

#include <algorithm>

#include "cli/job.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "report/problem/pictures.hpp"
#include "report/report.hpp"

namespace mansuba::cli {

/// Runs every job of every input, prints the reports in input order, and returns the exit status.
int run_batch(const BatchOptions& options, const Batch& batch);

/// What is wrong with one part of a problem, which its record as a whole does not say.
std::string messages_of(const input::Origin& origin, const audit::ProblemAudit& audit);

/// Runs a batch in which `solve(task, budget, emit)` calls `emit` with each `Audit` of a record.
template <class Audit, class Task, class Solve>
int audit_all(const BatchOptions& options, Batch batch, const typename Task::Defaults& defaults,
              const Solve& solve) {
  const report::Output<Audit>& output = report::output_named<Audit>(options.output);
  const report::Style style = options.output_file.empty() ? output_style() : report::Style{};
  const auto answer = [&](std::optional<Task> task, const input::Origin& origin,
                          const Budget& budget, Reporter& reporter) {
    Report& report = reporter.report;
    if (!task) return report.tally.add(set_of(audit::Verdict::skipped));
    solve(std::move(*task), budget, [&](const Audit& audit) {
      report.tally.add(audit.verdicts());
      if constexpr (requires { audit.part; }) report.messages += messages_of(origin, audit);
      if constexpr (requires { audit.proof; }) {
        if (audit.proof) reporter.add(*audit.proof);
      }
      if ((audit.verdicts() & options.only) == 0) return;
      if (!options.svg_file.empty() && report.pictures++ == 0)
        report.first_picture = report::picture(origin, audit);
      if (!options.sheet_file.empty() && (audit.verdicts() & set_of(audit::Verdict::solved)) != 0)
        reporter.add(report::exercise(origin, audit));
      output.write_to([&reporter](std::string_view text) { reporter.print(text); }, origin, audit,
                      style);
    });
  };
  batch.header = output.header;
  batch.footer = output.footer;
  batch.write_invalid = output.write_invalid;
  batch.open = [&](LineReader& lines) -> JobReader {
    return [&answer, next = input::open_reader<Task>(lines, options.format,
                                                     defaults)]() -> std::optional<Job> {
      std::optional<input::Record<Task>> record = next();
      if (!record) return std::nullopt;
      return Job{std::move(record->origin),
                 [&answer, parse = std::move(record->parse)](
                     input::Origin& origin, const Budget& budget, Reporter& reporter) {
                   answer(parse(origin), origin, budget, reporter);
                 }};
    };
  };
  return run_batch(options, batch);
}

/// For the commands that give one answer for each record.
template <class Audit, class Request, class Task = decltype(Audit::task)>
int answer_each(const BatchOptions& options, const Batch& batch,
                const typename Task::Defaults& defaults, const Request& request) {
  const auto solve = [&request](Task task, const Budget& budget, const auto& emit) {
    emit(audit::examine(std::move(task), request, budget));
  };
  return audit_all<Audit, Task>(options, batch, defaults, solve);
}

}  // namespace mansuba::cli
