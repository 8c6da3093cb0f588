#include "cli/batch.hpp"

#include <chrono>

#include "cli/destinations.hpp"
#include "cli/job_stream.hpp"
#include "cli/pipeline.hpp"
#include "cli/resources.hpp"
#include "cli/shortlist.hpp"
#include "cli/status_line.hpp"
#include "io/output.hpp"
#include "io/signals.hpp"

namespace mansuba::cli {
namespace {

using audit::Verdict;

/// The calling thread reads, and hands the jobs to the pipeline a few at a time.
class Run {
 public:
  Run(const BatchOptions& options, const Batch& batch)
      : options_(options),
        batch_(batch),
        stream_(options, batch, [this] { on_input_paused(); }),
        status_(console_, batch),
        destinations_(options, console_),
        shortlist_(options.selection,
                   [this](const Report& report) { destinations_.write(report); }),
        pipeline_(options.jobs * batch.read_ahead, [this] { stop_ = true; }) {}

  int run() {
    destinations_.print(batch_.header);
    try {
      read_all();
      dispatch_rest();
      pipeline_.drain();
    } catch (const Stopped&) {
      pipeline_.close();
    }
    return finish();
  }

 private:
  void read_all() {
    constexpr std::size_t chunk_bytes = 16 << 10;
    const auto threads = static_cast<std::size_t>(options_.jobs);
    while (!stop_ && !shortlist_.is_closed()) {
      std::optional<Job> job = stream_.next();
      if (!job) return;
      pending_.push_back(std::move(*job));
      if (pending_.size() < chunk_size_ && stream_.bytes_read() < dispatched_bytes_ + chunk_bytes)
        continue;
      // If there turn out to be fewer puzzles than threads, each gets several threads. So nothing
      // starts until there is a puzzle for each thread, or the input ends.
      if (pending_.size() >= threads || !pipeline_.is_idle()) dispatch(threads);
    }
  }

  /// Whoever wrote the input so far may be waiting for its answers.
  void on_input_paused() {
    dispatch_rest();
    if (!stop_ && !shortlist_.is_closed()) return;
    pipeline_.drain();
    throw Stopped{};
  }

  void dispatch_rest() {
    if (pending_.empty() || stop_) return;
    const auto threads = static_cast<std::size_t>(options_.jobs);
    if (pending_.size() >= threads || !pipeline_.is_idle()) return dispatch(threads);
    dispatch(pending_.size());
    pipeline_.drain();  // these have all the threads and memory
  }

  /// Gives each pending job the budget of one of `solvers` that run at once.
  void dispatch(std::size_t solvers) {
    if (solvers > 1) pipeline_.start_threads(solvers);
    const std::size_t spare = spare_memory(options_.memory_megabytes, options_.jobs);
    const std::size_t memory =
        std::max<std::size_t>(spare - std::min(spare, stream_.window_bytes()), 1 << 20);
    Budget budget{options_.seconds, memory / solvers, options_.jobs / static_cast<int>(solvers),
                  &stop_,           nullptr,          options_.portable};
    if (console_.shows_status())
      budget.on_progress = [this](const Progress& progress) { status_.show_search(progress); };
    const auto share_read = console_.shows_status() ? stream_.share_read() : std::nullopt;
    const std::size_t chunk_size =
        pipeline_.is_idle() ? (pending_.size() + solvers - 1) / solvers : pending_.size();
    for (auto next = pending_.begin(); next != pending_.end();) {
      const auto end = next + std::min<std::ptrdiff_t>(chunk_size, pending_.end() - next);
      std::vector<Job> jobs(std::make_move_iterator(next), std::make_move_iterator(end));
      pipeline_.submit(
          [this, jobs = std::move(jobs), budget, share_read](const auto& await_turn) mutable {
            return work_on(std::move(jobs), budget, share_read, await_turn);
          });
      next = end;
    }
    pending_.clear();
    dispatched_bytes_ = stream_.bytes_read();
  }

  /// Chunks grow while they take under a millisecond, so that quick jobs share the pipeline's
  /// overhead.
  Pipeline::Ending work_on(std::vector<Job> jobs, const Budget& budget,
                           std::optional<double> share_read,
                           const Pipeline::AwaitTurn& await_turn) {
    // A shortlist can close after any job, so then each job's report is kept apart.
    std::vector<Report> reports;
    Reporter reporter([&](const Report& report) {
      await_turn();
      if (stop_) throw Stopped{};
      for (const Report& earlier : std::exchange(reports, {})) write(earlier, share_read);
      write(report, share_read);
    });
    const auto start = std::chrono::steady_clock::now();
    for (Job& job : jobs) {
      if (!shortlist_.is_closed()) work_on(job, budget, reporter);
      if (options_.selection.take || &job == &jobs.back())
        reports.push_back(std::exchange(reporter.report, {}));
    }
    const bool was_quick = std::chrono::steady_clock::now() - start < std::chrono::milliseconds(1);
    chunk_size_ = std::clamp<std::size_t>(was_quick ? 2 * jobs.size() : jobs.size() / 2, 1, 64);
    return [this, reports = std::move(reports), share_read] {
      for (const Report& report : reports) write(report, share_read);
    };
  }

  void work_on(Job& job, const Budget& budget, Reporter& reporter) const {
    input::Origin& origin = job.origin;
    Report& report = reporter.report;
    if (!job.run) {
      for (const std::string& note : origin.warnings)
        report.messages += io::located(origin.file, 0, "note: " + note) + '\n';
      return;
    }
    std::optional<InputError> fault;
    try {
      job.run(origin, budget, reporter);
    } catch (const InputError& error) {
      fault = error;
    }
    ++report.tally.records;
    for (const std::string& warning : origin.warnings)
      report.messages += io::located(origin.file, origin.line, "warning: " + warning) + '\n';
    if (!fault) return;
    if (fault->line() != 0) origin.line = fault->line();
    report.tally.add(set_of(Verdict::invalid));
    report.messages += io::located(origin.file, origin.line, fault->what()) + '\n';
    const Selection& selection = options_.selection;
    if (batch_.write_invalid == nullptr ||
        !selection.admits(set_of(Verdict::invalid), std::nullopt))
      return;
    const auto print = [&](Reporter& target) {
      target.print(batch_.write_invalid(origin, fault->what()));
    };
    selection.has_shortlist() ? reporter.add_candidate(Selection::last_rank, print)
                              : print(reporter);
  }

  void write(const Report& report, std::optional<double> share_read) {
    if (shortlist_.is_closed()) return;
    destinations_.write(report);
    for (const Candidate& candidate : report.candidates) shortlist_.add(candidate);
    tally_.add(report.tally);
    status_.show_records(tally_.records, share_read);
  }

  int finish() {
    if (stop_) {
      console_.print(
          destinations_.has_files() ? "Interrupted: no file is written.\n" : "Interrupted.\n", "");
    } else {
      shortlist_.finish();
      destinations_.print(batch_.footer);
      destinations_.commit(tally_.counts[static_cast<int>(Verdict::solved)]);
    }
    const bool is_for_a_person = options_.output == "text" && options_.output_file.empty();
    const bool is_wanted = batch_.summary == Summary::always && is_for_a_person;
    if (batch_.summary != Summary::never &&
        (tally_.records > 1 || tally_.has_any(set_of(Verdict::skipped)) || is_wanted)) {
      if (is_for_a_person) {
        destinations_.print(summary());
      } else {
        console_.print(summary(), "");
      }
    }
    if (tally_.has_any(set_of(Verdict::invalid))) return exit_bad_input;
    if (stop_ || tally_.has_any(set_of(Verdict::undecided))) return exit_undecided;
    return tally_.has_any(audit::failed_checks) ? exit_failed_check : exit_ok;
  }

  [[nodiscard]] std::string summary() const {
    std::vector<std::string> parts;
    for (std::size_t verdict = 0; verdict < tally_.counts.size(); ++verdict) {
      // The summary does not count `unique`: most answers are, and not every command can tell.
      if (static_cast<Verdict>(verdict) == Verdict::unique &&
          !options_.selection.asks_for(Verdict::unique))
        continue;
      std::string name(audit::verdict_names[verdict]);
      std::replace(name.begin(), name.end(), '_', ' ');
      if (tally_.counts[verdict] != 0) parts.push_back(concat(tally_.counts[verdict], ' ', name));
    }
    return concat(count_of(tally_.records, batch_.record_noun), ": ",
                  parts.empty() ? "nothing found" : join(parts, ", ", std::identity{}), ".\n");
  }

  const BatchOptions& options_;
  const Batch& batch_;
  std::atomic<bool>& stop_ = io::catch_stop_signals();
  JobStream stream_;
  Console console_;
  StatusLine status_;
  Destinations destinations_;
  Shortlist shortlist_;
  std::vector<Job> pending_;
  std::size_t dispatched_bytes_ = 0;
  std::atomic<std::size_t> chunk_size_ = 1;
  Tally tally_;
  Pipeline pipeline_;  // last, as its threads use all the others
};

}  // namespace

std::string messages_of(const input::Origin& origin, const audit::ProblemAudit& audit) {
  std::string text;
  for (const std::string& warning : audit.warnings)
    text += io::located(origin.file, origin.line, "warning: " + warning) + '\n';
  if (!audit.part.position)
    text += io::located(origin.file, origin.line, audit.label() + audit.part.error) + '\n';
  return text;
}

int run_batch(const BatchOptions& options, const Batch& batch) { return Run(options, batch).run(); }

}  // namespace mansuba::cli
