#include "cli/batch.hpp"

#include <sched.h>

#include <deque>
#include <thread>

#include "cli/destinations.hpp"
#include "cli/job_stream.hpp"
#include "cli/pipeline.hpp"
#include "cli/status_line.hpp"
#include "io/output.hpp"

namespace mansuba::cli {
namespace {

using puzzle::Verdict;

/// Jobs that one thread takes at a time, with what they have to say.
struct Chunk {
  std::vector<Job> jobs;
  std::optional<double> share_read;
  Report report;
};

class Run {
 public:
  Run(const BatchOptions& options, const Batch& batch)
      : options_(options),
        batch_(batch),
        stream_(options, batch),
        status_(console_, batch),
        destinations_(options, console_) {}

  int run() {
    // With fewer puzzles than threads, each puzzle gets several.
    while (waiting_.size() < static_cast<std::size_t>(options_.jobs) && read_job()) {
    }
    const std::size_t workers = std::max<std::size_t>(waiting_.size(), 1);
    budget_ = {options_.seconds,
               memory_share(options_, workers),
               options_.jobs / static_cast<int>(workers),
               &stop_,
               nullptr,
               options_.portable};
    if (console_.shows_status())
      budget_.on_progress = [this](const Progress& progress) { status_.show_search(progress); };
    destinations_.print(batch_.header);
    if (workers == 1) {
      for (Chunk chunk; read(chunk); chunk = {}) {
        work_on(chunk);
        write(chunk);
      }
    } else {
      run_pipeline<Chunk>(
          workers, workers * batch_.read_ahead, [this](Chunk& chunk) { return read(chunk); },
          [this](Chunk& chunk) { work_on(chunk); }, [this](const Chunk& chunk) { write(chunk); });
    }
    return finish();
  }

 private:
  bool read_job() {
    std::optional<Job> job = stop_ ? std::nullopt : stream_.next();
    // Ctrl-C breaks off a read, and the error that this gives is not the input's fault.
    if (!job || stop_) return false;
    waiting_.push_back(std::move(*job));
    return true;
  }

  bool read(Chunk& chunk) {
    constexpr std::size_t most_bytes = 16 << 10;
    const std::size_t byte_limit = stream_.bytes_read() + most_bytes;
    while (chunk.jobs.size() < chunk_size_ && stream_.bytes_read() < byte_limit &&
           (!waiting_.empty() || read_job())) {
      chunk.jobs.push_back(std::move(waiting_.front()));
      waiting_.pop_front();
    }
    if (console_.shows_status()) chunk.share_read = stream_.share_read();
    return !chunk.jobs.empty();
  }

  /// Chunks grow while they take under a millisecond, so that quick jobs share the pipeline's
  /// overhead.
  void work_on(Chunk& chunk) {
    const auto start = std::chrono::steady_clock::now();
    for (Job& job : chunk.jobs) work_on(job, chunk.report);
    const bool was_quick = std::chrono::steady_clock::now() - start < std::chrono::milliseconds(1);
    chunk_size_ =
        std::clamp<std::size_t>(was_quick ? 2 * chunk.jobs.size() : chunk.jobs.size() / 2, 1, 64);
    chunk.jobs.clear();
  }

  void work_on(Job& job, Report& report) const {
    puzzle::Origin& origin = job.origin;
    std::optional<InputError> fault;
    try {
      job.run(origin, budget_, report);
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
    if (batch_.write_invalid != nullptr && (options_.only & set_of(Verdict::invalid)) != 0)
      report.print(batch_.write_invalid(origin, fault->what()));
  }

  void write(const Chunk& chunk) {
    try {
      destinations_.write(chunk.report);
    } catch (...) {
      stop_ = true;  // searches under way must not hold up the exit
      throw;
    }
    tally_.add(chunk.report.tally);
    status_.show_records(tally_.records, chunk.share_read);
  }

  int finish() {
    if (stop_) {
      console_.print(
          destinations_.has_files() ? "Interrupted: no file is written.\n" : "Interrupted.\n", "");
    } else {
      destinations_.commit();
    }
    const bool is_for_a_person = options_.output == "text" && options_.output_file.empty();
    if (tally_.records > 1 || tally_.has_any(set_of(Verdict::skipped)) ||
        (is_for_a_person && batch_.always_sums_up)) {
      const std::string text = summary();
      console_.print(is_for_a_person ? "" : text, is_for_a_person ? text : "");
    }
    if (tally_.has_any(set_of(Verdict::invalid))) return exit_bad_input;
    if (stop_ || tally_.has_any(set_of(Verdict::undecided))) return exit_undecided;
    return tally_.has_any(
               set_of(Verdict::shorter, Verdict::refuted, Verdict::wrong_key, Verdict::failed))
               ? exit_failed_check
               : exit_ok;
  }

  [[nodiscard]] std::string summary() const {
    std::vector<std::string> parts;
    for (std::size_t verdict = 0; verdict < tally_.counts.size(); ++verdict) {
      std::string name(puzzle::verdict_names[verdict]);
      std::replace(name.begin(), name.end(), '_', ' ');
      if (tally_.counts[verdict] != 0) parts.push_back(concat(tally_.counts[verdict], ' ', name));
    }
    return concat(count_of(tally_.records, batch_.record_noun), ": ",
                  parts.empty() ? "nothing found" : join(parts, ", ", std::identity{}), ".\n");
  }

  const BatchOptions& options_;
  const Batch& batch_;
  std::atomic<bool>& stop_ = catch_interrupt();
  JobStream stream_;
  Console console_;
  StatusLine status_;
  Destinations destinations_;
  Budget budget_;
  std::deque<Job> waiting_;
  std::atomic<std::size_t> chunk_size_ = 1;
  Tally tally_;
};

}  // namespace

std::size_t memory_share(const BatchOptions& options, std::size_t solvers) {
  constexpr std::size_t megabyte = 1 << 20;
  // The program and its libraries, and for each thread its stack and what its allocator keeps.
  const std::size_t overhead = 7 * megabyte + options.jobs * megabyte;
  const std::size_t total = options.memory_megabytes * megabyte;
  return std::max(total - std::min(total, overhead), megabyte) / solvers;
}

int available_cores() {
#if defined(__linux__)
  // A scheduler such as Slurm gives a job only some of the machine's cores.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int run_batch(const BatchOptions& options, const Batch& batch) { return Run(options, batch).run(); }

}  // namespace mansuba::cli
