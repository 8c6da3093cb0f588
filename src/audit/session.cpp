#include "mansuba/session.hpp"

#include <atomic>

#include "audit/examine.hpp"
#include "base/whole_build.hpp"
#include "compose/compose.hpp"
#include "mansuba/pipeline.hpp"
#include "mate/analysis.hpp"

namespace mansuba {

Session::Session(Budget budget)
    : budget_(std::move(budget)),
      tablebase_(std::make_unique<endgame::Tablebase>(budget_.memory_bytes)) {}

Session::~Session() = default;

Budget Session::share(std::size_t searches) const {
  Budget each = budget_;
  each.memory_bytes /= searches;
  each.threads = std::max(budget_.threads / static_cast<int>(searches), 1);
  return each;
}

void Session::solve(Record record, const Question& question, const Budget& share,
                    const Found& found) {
  solve(std::make_shared<const Record>(std::move(record)), question, share, found);
}

void Session::solve(const std::shared_ptr<const Record>& record, const Question& question,
                    const Budget& share, const Found& found) {
  constexpr std::array examiners{audit::examine_chess, audit::examine_game, audit::examine_tour,
                                 audit::examine_walk};
  examiners[record->puzzle.index()](record, question, share, *tablebase_, found);
}

std::vector<Audit> Session::solve(Record record, const Question& question) {
  std::vector<Audit> audits;
  solve(std::move(record), question, budget_,
        [&audits](Audit audit) { audits.push_back(std::move(audit)); });
  return audits;
}

void Session::solve_all(std::vector<Record> records, const Question& question, const Found& found) {
  const std::size_t solvers =
      std::clamp<std::size_t>(records.size(), 1, std::max(budget_.threads, 1));
  const Budget each = share(solvers);
  Pipeline run(16 * solvers);
  if (solvers > 1) run.start_threads(solvers);
  for (Record& record : records) {
    run.submit([&](const Pipeline::AwaitTurn&) -> Pipeline::Delivery {
      std::vector<Audit> audits;
      const Origin origin = record.origin;
      try {
        solve(std::move(record), question, each,
              [&audits](Audit audit) { audits.push_back(std::move(audit)); });
      } catch (const InputError& error) {
        audits.push_back(invalid_audit(origin, error));
      }
      return [&found, audits = std::move(audits)]() mutable {
        for (Audit& audit : audits) found(std::move(audit));
      };
    });
  }
  run.drain();
}

std::uint64_t Session::analyse(const Position& position, const mate::AnalysisLimits& limits,
                               const Budget& share, const mate::Evaluated& found) {
  return mate::analyse(position, limits, share, *tablebase_, found);
}

std::optional<Shortage> Session::compose(const compose::Specification& specification,
                                         std::size_t count, compose::Collection& collection,
                                         const std::function<void(std::string)>& made) {
  require_whole_build();
  validate(specification);
  collection.start_round(count);
  std::atomic<bool> is_over = count == 0;
  // An attempt finds the same with any memory that is enough, so fewer of them run at once.
  const auto threads = std::clamp<std::size_t>(budget_.memory_bytes >> 25, 1, budget_.threads);
  const Budget each{.memory_bytes = budget_.memory_bytes / threads,
                    .cancel = budget_.cancel,
                    .portable = budget_.portable};
  using Clock = std::chrono::steady_clock;
  std::atomic<Clock::time_point> last_made = Clock::now();
  const auto time_left = [&]() -> std::optional<double> {
    if (!budget_.seconds) return std::nullopt;
    return *budget_.seconds -
           std::chrono::duration<double>(Clock::now() - last_made.load()).count();
  };

  // Attempts run on any threads, and their puzzles are taken in the attempts' order.
  Pipeline run(2 * threads);
  if (threads > 1) run.start_threads(threads);
  std::optional<Shortage> stop;
  for (std::uint64_t attempt = 0; !is_over; ++attempt) {
    run.submit([&, attempt](const Pipeline::AwaitTurn&) -> Pipeline::Delivery {
      std::vector<compose::Composition> choices;
      std::optional<Shortage> shortage;
      // The time is for the next puzzle, so an attempt that ran ahead may get more.
      do {
        Budget budget = each;
        budget.seconds = time_left();
        shortage = run_within_budget([&] {
          Meter(budget).check();
          if (!is_over)
            choices = compose::compose(specification, collection.seed(), attempt, budget);
        });
      } while (shortage == Shortage::time && time_left() > 0);
      return [&, shortage, choices = std::move(choices)] {
        if (is_over) return;
        stop = shortage;
        const std::optional<std::string> line = stop ? std::nullopt : collection.take(choices);
        is_over = stop || collection.is_complete() || collection.is_hopeless();
        if (!line) return;
        made(*line);
        last_made = Clock::now();
      };
    });
  }
  run.drain();
  return stop;
}

}  // namespace mansuba
