#include "cli/batch.hpp"

#include <chrono>

#include "cli/answerer.hpp"
#include "cli/destinations.hpp"
#include "cli/inputs.hpp"
#include "cli/shortlist.hpp"
#include "cli/status_line.hpp"
#include "mansuba/pipeline.hpp"

namespace mansuba::cli {
namespace {

/// The calling thread reads, and hands the entries to the pipeline a few at a time.
class Run {
 public:
  Run(const Batch& batch, Writer writer)
      : batch_(batch),
        writer_(std::move(writer)),
        session_({batch_.seconds, spare_memory(batch_.memory_megabytes, batch_.jobs), batch_.jobs,
                  &stop_, nullptr, batch_.portable}),
        journal_(batch.journal_file.empty() ? nullptr
                                            : std::make_unique<JournalFile>(batch, stop_)),
        answerer_(batch, writer_, session_, journal_.get()),
        inputs_(batch, [this] { on_input_paused(); }),
        status_(console_, batch_),
        destinations_(batch_, console_),
        shortlist_(batch_.selection, [this](const Report& report) { destinations_.write(report); }),
        // More waiting records keep threads busy past a slow one, but a grid takes much memory.
        pipeline_(std::size_t{batch_.read.subject == Subject::walk ? 1U : 16U} * batch_.jobs,
                  [this] { stop_ = true; }) {}

  int run() {
    try {
      inputs_.read([this](Entry entry) { add(std::move(entry)); });
      start_output(nullptr);
      dispatch_rest();
      pipeline_.drain();
    } catch (const Stopped&) {
      pipeline_.close();
    }
    return finish();
  }

 private:
  void add(Entry entry) {
    constexpr std::size_t chunk_bytes = 16 << 10;
    const auto threads = static_cast<std::size_t>(batch_.jobs);
    if (journal_) journal_->admit(entry);
    start_output(entry.own_columns.get());
    pending_.push_back(std::move(entry));
    // If there turn out to be fewer puzzles than threads, each gets several threads. So nothing
    // starts until there is a puzzle for each thread, or the input ends.
    if ((pending_.size() >= chunk_size_ ||
         inputs_.bytes_read() >= dispatched_bytes_ + chunk_bytes) &&
        (pending_.size() >= threads || !pipeline_.is_idle()))
      dispatch(threads);
    if (stop_ || shortlist_.is_closed()) on_input_paused();
  }

  /// A table's header waits for the columns of the first record.
  void start_output(const std::vector<std::string>* own_columns) {
    if (std::exchange(has_started_, true)) return;
    if (own_columns != nullptr && batch_.read.subject == Subject::chess)
      writer_.own_columns = *own_columns;
    destinations_.print(writer_.header());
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
    const auto threads = static_cast<std::size_t>(batch_.jobs);
    if (pending_.size() >= threads || !pipeline_.is_idle()) return dispatch(threads);
    dispatch(pending_.size());
    pipeline_.drain();  // these have all the threads and memory
  }

  /// Gives each pending entry the budget of one of `solvers` that run at once.
  void dispatch(std::size_t solvers) {
    if (solvers > 1) pipeline_.start_threads(solvers);
    Budget budget = session_.share(solvers);
    const std::size_t window = inputs_.window_bytes() / solvers;
    budget.memory_bytes = std::max(budget.memory_bytes - std::min(budget.memory_bytes, window),
                                   (std::size_t{1} << 20) / solvers);
    if (console_.shows_status)
      budget.on_progress = [this](const Progress& progress) { status_.show_search(progress); };
    if (batch_.heartbeat) budget.on_progress = [this](const Progress&) { beat(); };
    const auto share_read = console_.shows_status ? inputs_.share_read() : std::nullopt;
    const std::size_t chunk_size =
        pipeline_.is_idle() ? (pending_.size() + solvers - 1) / solvers : pending_.size();
    for (auto next = pending_.begin(); next != pending_.end();) {
      const auto end = next + std::min<std::ptrdiff_t>(chunk_size, pending_.end() - next);
      std::vector<Entry> entries(std::make_move_iterator(next), std::make_move_iterator(end));
      pipeline_.submit(
          [this, entries = std::move(entries), budget, share_read](const auto& await_turn) mutable {
            return work_on(std::move(entries), budget, share_read, await_turn);
          });
      next = end;
    }
    pending_.clear();
    dispatched_bytes_ = inputs_.bytes_read();
  }

  /// A program that has started this one sees it live, and ends it by no longer listening.
  void beat() try {
    if (++beats_ % 10 == 0)
      io::write_all(STDERR_FILENO, concat("heartbeat: ", beats_ / 10, '\n'), "");
  } catch (const std::system_error&) {
    stop_ = true;
  }

  /// Chunks grow while they take under a millisecond, so that quick records share the pipeline's
  /// overhead.
  Pipeline::Delivery work_on(std::vector<Entry> entries, const Budget& budget,
                             std::optional<double> share_read,
                             const Pipeline::AwaitTurn& await_turn) {
    // A shortlist can close after any record, so then each one's report is kept apart.
    std::vector<Report> reports;
    Reporter reporter([&](const Report& report) {
      await_turn();
      // After a signal what was found is still written, but not a huge answer to its end.
      if (stop_ && ++reports_since_stop_ > 12) throw Stopped{};
      for (const Report& earlier : std::exchange(reports, {})) write(earlier, share_read);
      write(report, share_read);
    });
    const auto start = std::chrono::steady_clock::now();
    for (Entry& entry : entries) {
      if (!shortlist_.is_closed()) answerer_.answer(entry, budget, reporter);
      if (batch_.selection.take || &entry == &entries.back())
        reports.push_back(std::exchange(reporter.report, {}));
    }
    const bool was_quick = std::chrono::steady_clock::now() - start < std::chrono::milliseconds(1);
    chunk_size_ =
        std::clamp<std::size_t>(was_quick ? 2 * entries.size() : entries.size() / 2, 1, 64);
    return [this, reports = std::move(reports), share_read] {
      for (const Report& report : reports) write(report, share_read);
    };
  }

  void write(const Report& report, std::optional<double> share_read) {
    if (shortlist_.is_closed()) return;
    destinations_.write(report);
    for (const Candidate& candidate : report.candidates) shortlist_.add(candidate);
    tally_.add(report.tally);
    overview_.add(report.overview);
    status_.show_records(tally_.records, share_read);
  }

  [[nodiscard]] std::size_t count(Verdict verdict) const {
    return tally_.counts[static_cast<int>(verdict)];
  }

  /// A game without a mate is a result too, and so is a shard that gets no record.
  [[nodiscard]] bool has_result() const {
    return tally_.has_any(set_of(Verdict::solved, Verdict::none, Verdict::undecided)) ||
           tally_.records > count(Verdict::invalid) + count(Verdict::skipped) ||
           (batch_.shard.count > 1 && inputs_.has_read_record() && count(Verdict::invalid) == 0);
  }

  int finish() {
    if (journal_) journal_->require_written();
    if (stop_) {
      console_.tell(destinations_.has_files() ? "Interrupted: no file is written.\n"
                                              : "Interrupted.\n");
    } else {
      shortlist_.finish();
      destinations_.end_output(writer_);
      if (!batch_.has_reports()) destinations_.print(overview_.text());
      destinations_.commit(has_result(), count(Verdict::solved));
    }
    if (batch_.gives_overview && (batch_.has_reports() || stop_)) console_.tell(overview_.text());
    const bool is_for_a_person = batch_.output == "text" && batch_.output_file.empty();
    const bool is_wanted = batch_.summary == Summary::always && is_for_a_person;
    if (batch_.summary != Summary::never &&
        (tally_.records > 1 || tally_.has_any(set_of(Verdict::skipped)) || is_wanted)) {
      if (is_for_a_person) {
        destinations_.print(summary());
      } else {
        console_.tell(summary());
      }
    }
    if (batch_.selection.order == Selection::Order::rating && !tally_.has_rating &&
        tally_.records > 0)
      console_.tell("warning: no record has a rating, so --sort rating keeps the input's order\n");
    destinations_.require_whole();
    if (tally_.has_any(set_of(Verdict::invalid))) return exit_bad_input;
    if (stop_ || count(Verdict::undecided) > tally_.finished_shares ||
        count(Verdict::unchecked) > 0)
      return exit_undecided;
    return tally_.has_any(failed_checks) ? exit_failed_check : exit_ok;
  }

  [[nodiscard]] std::string summary() const {
    std::vector<std::string> parts;
    for (std::size_t verdict = 0; verdict < tally_.counts.size(); ++verdict) {
      // The summary does not count `unique`: most answers are, and not every command can tell.
      if (static_cast<Verdict>(verdict) == Verdict::unique &&
          !batch_.selection.asks_for(Verdict::unique))
        continue;
      std::string name(verdict_names[verdict]);
      std::replace(name.begin(), name.end(), '_', ' ');
      if (tally_.counts[verdict] != 0) parts.push_back(concat(tally_.counts[verdict], ' ', name));
    }
    return concat(count_of(tally_.records, batch_.record_noun), ": ",
                  parts.empty() ? "nothing found" : join(parts, ", "), ".\n");
  }

  const Batch& batch_;
  std::atomic<bool>& stop_ = io::catch_stop_signals();
  Writer writer_;
  Session session_;
  std::unique_ptr<JournalFile> journal_;
  Answerer answerer_;
  Inputs inputs_;
  Console console_;
  StatusLine status_;
  Destinations destinations_;
  Shortlist shortlist_;
  std::vector<Entry> pending_;
  std::size_t dispatched_bytes_ = 0;
  std::atomic<std::size_t> chunk_size_ = 1;
  std::atomic<std::size_t> beats_ = 0;
  std::size_t reports_since_stop_ = 0;
  bool has_started_ = false;
  Tally tally_;
  Overview overview_;
  Pipeline pipeline_;  // last, as its threads use all the others
};

}  // namespace

Writer prepare(Batch& batch) {
  Question& question = batch.question;
  const Selection& selection = batch.selection;
  if (question.first && selection.asks_for(Verdict::unique))
    throw UsageError("--first stops at one key, so it does not go with --only unique");
  require_separate_files(batch.inputs, {batch.output_file, batch.svg_file, batch.sheet_file,
                                        batch.answers_file, batch.proof_file, batch.journal_file});
  fit_address_space(batch.jobs, batch.memory_megabytes);
  batch.read.memory_bytes = spare_memory(batch.memory_megabytes, batch.jobs);
  batch.read.walk.memory_bytes =
      batch.read.memory_bytes / std::min<std::size_t>(batch.inputs.size(), batch.jobs);
  Writer writer(batch.output, batch.read.subject,
                {batch.output_file.empty() && output_style().color, batch.spelling});
  batch.read.keeps_documents = is_one_of(batch.output, "olv csv");
  batch.marks_duplicates |= selection.asks_for(Verdict::duplicate);
  question.detail = batch.has_reports() ? writer.format->detail : Detail::keys;
  question.gathers_parts = writer.format->is_per_record;
  question.answer_key = !batch.sheet_file.empty();
  question.themes |= !selection.themes.empty();
  question.proof = !batch.proof_file.empty();
  question.least_max_moves = selection.longest_mate();
  question.tour.count |= selection.asks_for(Verdict::unique);
  question.lists_routes_in_san = batch.output == "text";
  return writer;
}

int run_batch(Batch& batch) {
  const Writer writer = prepare(batch);
  return Run(batch, writer).run();
}

}  // namespace mansuba::cli
