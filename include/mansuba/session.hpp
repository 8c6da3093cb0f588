// Example, with <mansuba/read.hpp>:
//   Session session({.seconds = 10, .threads = 2});
//   const Record twins = read_text("8/2K3P1/4k3/8/8/8/7p/8 h#2 b) mirror a1<-->h1")[0];
//   const std::vector<Audit> parts = session.solve(twins);
//   assert(parts.size() == 2 && parts[1].verdict == Verdict::sound);
#pragma once

#include "mansuba/audit.hpp"
#include "mansuba/compose.hpp"
#include "mansuba/mate.hpp"
#include "mansuba/vary.hpp"

namespace mansuba {

namespace endgame {
class Tablebase;
}

/// Answers questions. It owns the endgame tables, which serve every later question, and shares out
/// its threads and memory. No thread outlives the call that started it.
class Session {
 public:
  using Found = std::function<void(Audit)>;

  /// The memory is for all that runs at once, and the time is for each part.
  explicit Session(Budget budget = {});
  ~Session();

  /// An audit for each part of a problem, or for each mate in a game. Throws `InputError` for a
  /// record that the question does not fit, or that no engine takes.
  std::vector<Audit> solve(Record record, const Question& question = {});
  /// Gives each as soon as it is known. Several threads may call this, each with its `share`.
  void solve(Record record, const Question& question, const Budget& share, const Found& found);
  /// The same for a record that the caller still needs.
  void solve(const std::shared_ptr<const Record>& record, const Question& question,
             const Budget& share, const Found& found);
  /// Solves several records at once, and gives their audits in order, the invalid ones too.
  void solve_all(std::vector<Record> records, const Question& question, const Found& found);

  /// Looks for a mate of either side, as an engine would, and then for shorter ones. Calls `found`
  /// with each and the nodes so far. It ends when nothing is left to prove or the budget is spent,
  /// and gives the nodes.
  std::uint64_t analyse(const Position& position, const mate::AnalysisLimits& limits,
                        const Budget& share, const mate::Evaluated& found);

  /// Adds `count` new puzzles to a collection, and gives the EPD line of each. It stops short when
  /// that is hopeless, or when a budget runs out, which it then returns. The time is for each
  /// puzzle. Throws `InputError` for what plainly cannot be composed.
  std::optional<Shortage> compose(const compose::Specification& specification, std::size_t count,
                                  compose::Collection& collection,
                                  const std::function<void(std::string)>& made);

  /// Tests the versions of a problem, and gives those that are wished, the most economical first.
  /// The time is for each. Throws `InputError` for a record that is no problem, or whose stated
  /// solution cannot be read.
  vary::Outcome vary(const Record& record, const vary::Wish& wish,
                     const std::function<void(vary::Version)>& found);

  /// The budget for each of so many searches that run at once.
  [[nodiscard]] Budget share(std::size_t searches) const;

 private:
  Budget budget_;
  std::unique_ptr<endgame::Tablebase> tablebase_;
};

}  // namespace mansuba
