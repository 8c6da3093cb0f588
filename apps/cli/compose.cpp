#include "cli/compose.hpp"

#include <algorithm>
#include <atomic>

#include "base/meter.hpp"
#include "cli/options.hpp"
#include "cli/pipeline.hpp"
#include "cli/terminal.hpp"
#include "compose/collection.hpp"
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
    collection_.start_round(count);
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
    return collection_.is_complete();
  }

  int finish(bool is_complete) {
    if (is_complete) {
      if (file_) file_->commit();
      return exit_ok;
    }
    const std::string cause = stop_ ? "Interrupted" : collection_.why_hopeless();
    console_.print(concat(cause, ". Made ", collection_.size(), " of ", options_.count,
                          file_ ? "; no file is written.\n" : ".\n"),
                   "");
    return exit_undecided;
  }

 private:
  void take(std::vector<compose::Composition> choices) {
    if (is_round_over_ || stop_) return;
    const std::optional<std::string> line = collection_.take(std::move(choices));
    is_round_over_ = collection_.is_complete() || collection_.is_hopeless();
    if (!line) return;
    file_ ? file_->write(*line + '\n') : console_.print("", *line + '\n');
    console_.show_status(concat(collection_.size(), " of ", options_.count));
  }

  const ComposeOptions& options_;
  std::atomic<bool>& stop_ = io::catch_stop_signals();
  Console console_;
  std::optional<io::AtomicFile> file_;
  compose::Collection collection_{options_.seed};
  std::atomic<bool> is_round_over_ = false;
  // Declared last, so that its threads end before the members that they use are destroyed.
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
