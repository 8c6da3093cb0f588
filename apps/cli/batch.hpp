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

/// Counts an answer, and if it is selected gives it to each destination. `output` may be null.
template <class Audit>
void present(const BatchOptions& options, const input::Origin& origin, const Audit& audit,
             const report::Output<Audit>* output, const report::Style& style, Reporter& reporter) {
  reporter.report.tally.add(audit.verdicts());
  if constexpr (requires { audit.part; }) reporter.report.messages += messages_of(origin, audit);
  if constexpr (requires { audit.proof; }) {
    if (audit.proof) reporter.add(*audit.proof);
  }
  const Selection& selection = options.selection;
  if (!selection.admits(audit)) return;
  const auto write = [&](Reporter& target) {
    if (!options.svg_file.empty() && target.report.pictures++ == 0)
      target.report.first_picture = report::picture(origin, audit);
    if (!options.sheet_file.empty() && (audit.verdicts() & set_of(audit::Verdict::solved)) != 0)
      target.add(report::exercise(origin, audit));
    if (output != nullptr)
      output->write_to([&target](std::string_view text) { target.print(text); }, origin, audit,
                       style);
  };
  selection.has_shortlist() ? reporter.add_candidate(selection.rank_of(audit), write)
                            : write(reporter);
}

/// What a command does with each puzzle that it has read.
template <class Task>
using Answer = std::function<void(Task&&, const input::Origin&, const Budget&, Reporter&)>;

/// The work on one record: to parse it, and to answer it unless it is skipped.
template <class Task>
struct RecordWork {
  decltype(input::Record<Task>::parse) parse;
  const Answer<Task>* answer;

  void operator()(input::Origin& origin, const Budget& budget, Reporter& reporter) const {
    std::optional<Task> task = parse(origin);
    if (!task) return reporter.report.tally.add(set_of(audit::Verdict::skipped));
    (*answer)(std::move(*task), origin, budget, reporter);
  }
};

/// The `JobReader` of one input: a job for each of its records.
template <class Task>
struct RecordJobs {
  input::Reader<Task> next_record;
  const Answer<Task>* answer;

  std::optional<Job> operator()() const {
    std::optional<input::Record<Task>> record = next_record();
    if (!record) return std::nullopt;
    return Job{std::move(record->origin), RecordWork<Task>{std::move(record->parse), answer}};
  }
};

/// Runs a batch that answers each puzzle of its inputs.
template <class Task>
int answer_records(const BatchOptions& options, Batch batch,
                   const typename Task::Defaults& defaults, const Answer<Task>& answer) {
  batch.open = [&](LineReader& lines) {
    return RecordJobs<Task>{input::open_reader<Task>(lines, options.format, defaults), &answer};
  };
  return run_batch(options, batch);
}

/// Runs a batch in which `solve(task, budget, emit)` calls `emit` with each `Audit` of a record.
template <class Audit, class Task, class Solve>
int audit_all(const BatchOptions& options, Batch batch, const typename Task::Defaults& defaults,
              const Solve& solve) {
  const report::Output<Audit>& output = report::output_named<Audit>(options.output);
  const report::Style style = options.output_file.empty() ? output_style() : report::Style{};
  batch.header = output.header;
  batch.footer = output.footer;
  batch.write_invalid = output.write_invalid;
  const auto answer = [&](Task&& task, const input::Origin& origin, const Budget& budget,
                          Reporter& reporter) {
    solve(std::move(task), budget,
          [&](const Audit& audit) { present(options, origin, audit, &output, style, reporter); });
  };
  return answer_records<Task>(options, batch, defaults, answer);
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
