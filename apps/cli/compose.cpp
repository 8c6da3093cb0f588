#include "cli/compose.hpp"

#include <algorithm>
#include <atomic>
#include <unordered_set>

#include "base/meter.hpp"
#include "cli/options.hpp"
#include "cli/pipeline.hpp"
#include "cli/terminal.hpp"
#include "compose/compose.hpp"
#include "io/atomic_file.hpp"

namespace mansuba::cli {
namespace {

/// Attempts run on any threads, and their puzzles are taken in the attempts' order.
class Composing {
 public:
  explicit Composing(const ComposeOptions& options) : options_(options) {
    if (options.output_file != "-") file_.emplace(options.output_file);
    if (options.jobs > 1) pipeline_.start_threads(options.jobs);
  }

  /// Says whether it found so many more.
  bool add(const compose::Wish& wish, std::size_t count) {
    goal_ = patterns_.size() + count;
    round_ = {};
    is_round_over_ = count == 0;
    for (std::uint64_t attempt = 0; !is_round_over_ && !stop_; ++attempt) {
      pipeline_.submit([this, &wish, attempt](const Pipeline::AwaitTurn&) -> Pipeline::Ending {
        std::vector<compose::Composition> made;
        const Budget budget{.cancel = &stop_, .portable = options_.portable};
        const std::optional<Shortage> shortage = run_within_budget([&] {
          if (!is_round_over_) made = compose::compose(wish, options_.seed, attempt, budget);
        });
        if (shortage == Shortage::memory) throw std::bad_alloc();
        return [this, made = std::move(made)] { take(made); };
      });
    }
    pipeline_.drain();
    return patterns_.size() == goal_;
  }

  int finish(bool is_complete) {
    if (is_complete) {
      if (file_) file_->commit();
      return exit_ok;
    }
    const std::string cause =
        stop_ ? "Interrupted"
              : concat("No new puzzle came of the last ", round_.failures_in_a_row,
                       " attempts, so there may be no more with these men and this length");
    console_.print(concat(cause, ". Made ", patterns_.size(), " of ", options_.count,
                          file_ ? "; no file is written.\n" : ".\n"),
                   "");
    return exit_undecided;
  }

 private:
  struct Round {
    std::size_t attempts = 0;
    std::size_t successes = 0;
    std::size_t failures_in_a_row = 0;

    /// A run of failures that luck hardly explains, at the rate of success before it.
    [[nodiscard]] bool is_hopeless() const {
      return failures_in_a_row > 40 + 20 * (attempts - failures_in_a_row) / (successes + 1);
    }
  };

  void take(std::vector<compose::Composition> choices) {
    if (is_round_over_ || stop_) return;
    ++round_.attempts;
    const auto made = std::find_if(choices.begin(), choices.end(), [this](const auto& choice) {
      return !patterns_.contains(choice.pattern);
    });
    if (made == choices.end()) {
      ++round_.failures_in_a_row;
      is_round_over_ = round_.is_hopeless();
      return;
    }
    patterns_.insert(made->pattern);
    ++round_.successes;
    round_.failures_in_a_row = 0;
    made->operations.push_back(
        {"id", {concat("Seed ", options_.seed, ", no. ", patterns_.size())}});
    const std::string line = made->fields + notation::spell_operations(made->operations) + '\n';
    file_ ? file_->write(line) : console_.print("", line);
    console_.show_status(concat(patterns_.size(), " of ", options_.count));
    is_round_over_ = patterns_.size() == goal_;
  }

  const ComposeOptions& options_;
  std::atomic<bool>& stop_ = io::catch_stop_signals();
  Console console_;
  std::optional<io::AtomicFile> file_;
  std::unordered_set<std::string> patterns_;
  std::size_t goal_ = 0;
  Round round_;
  std::atomic<bool> is_round_over_ = false;
  // Last, as its threads use all the others.
  Pipeline pipeline_{2 * static_cast<std::size_t>(options_.jobs), [this] { stop_ = true; }};
};

}  // namespace

int run_compose(const ComposeOptions& options) {
  const int usual_moves =
      options.wish.is_tour()
          ? std::max(4, options.wish.kind == "visit" ? 0 : options.wish.targets.value_or(0))
          : 2;
  const Range range = options.moves.value_or(Range{usual_moves, usual_moves});
  std::vector<compose::Wish> wishes;
  try {
    for (int moves = range.least; moves <= range.most; ++moves) {
      wishes.push_back(options.wish);
      wishes.back().moves = moves;
      validate(wishes.back());
    }
  } catch (const InputError& error) {
    throw UsageError(concat("cannot compose this: ", error.what()));
  }
  Composing composing(options);
  for (std::size_t i = 0; i < wishes.size(); ++i) {
    const std::size_t share = (options.count + wishes.size() - 1 - i) / wishes.size();
    if (!composing.add(wishes[i], share)) return composing.finish(false);
  }
  return composing.finish(true);
}

}  // namespace mansuba::cli
