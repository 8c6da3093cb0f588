#pragma once

#include <deque>

#include "mansuba/mate.hpp"
#include "mansuba/proof.hpp"
#include "mate/first.hpp"
#include "mate/forced_play.hpp"
#include "mate/shortest.hpp"

namespace mansuba::mate {

/// What a caller knows beforehand. It changes only the time that a search takes.
struct Hints {
  /// Under `Options::first`, it is searched before any other move.
  std::optional<Move> likely_key{};
  /// The caller will go on to ask for all keys up to the limit.
  bool wants_slower_keys = false;
};

/// Owns the table and the threads, so that related questions share what has been proved. One
/// budget, which must outlive it, covers them all. A question with the other side as the attacker
/// starts afresh.
class Solver {
 public:
  /// Solvers that are given one `tablebase` share its endgame tables, and its memory.
  explicit Solver(const Budget& budget, endgame::Tablebase* tablebase = nullptr,
                  search::Notebook* notebook = nullptr);

  /// Makes the questions that follow run out of time after so many nodes of `work` in all.
  void allow_nodes(std::uint64_t nodes) { meter_.allow_nodes(nodes); }
  /// The same for each question, not counting endgame tables. Asked again, it carries on.
  void set_turn(std::uint64_t nodes) { turn_nodes_ = nodes; }
  /// The calling thread's nodes, with the work on endgame tables.
  [[nodiscard]] std::uint64_t work() const;

  /// As the free `solve`, but with no tree and no tries: `Options::tree` only leaves room for one.
  Result solve(const Position& position, const Options& options, Hints hints = {});
  Defeat solve_mated(const Position& position, const Options& options);

  /// How many moves `attacker` needs, from the material or from tables at any price. Nothing where
  /// they do not reach. Throws `OutOfBudget` and `std::bad_alloc`.
  std::optional<endgame::Distance> distance(const Position& position, Color attacker);

  // The rest is about the attacker of the last question, and throws `OutOfBudget` and
  // `std::bad_alloc`.

  /// Sets the question without answering it.
  void prepare(const chess::Board& board, Color attacker, const Options& options);
  /// As a searcher's, but under `Options::first` they use the selective searches too.
  bool wins(const chess::Board& board, int moves);
  bool loses(const chess::Board& board, int moves);
  Prover prover() { return {*pool_, meter_, memory_, &strategy()}; }
  /// For a mate that was found: by `key`, or without one of the side to move.
  proof::Proof certify(const Position& position, std::optional<Move> key, int moves);

 private:
  [[nodiscard]] std::size_t table_bytes(const chess::Board& board, const Options& options) const;
  std::optional<Shortage> take_turn(const chess::Board& board, Color attacker,
                                    const Options& options, const std::function<void()>& search);
  Strategy& strategy();
  bool never_mates(const Position& position, int max_moves);
  void prove(const Position& position, const Options& options, Hints hints, Result& result);
  bool prove_mated(const Position& position, const Options& options, Defeat& defeat);

  Meter meter_;
  std::optional<endgame::Tablebase> own_tablebase_;
  endgame::Tablebase& tablebase_;
  search::Notebook* notebook_;
  MemoryPool memory_;
  /// One for each thread that has started.
  std::deque<endgame::Oracle> oracles_;
  std::uint64_t turn_nodes_ = std::uint64_t{1} << 62;
  Color attacker_ = Color::white;
  std::optional<search::ThreadPool> pool_;
  std::optional<ShortestStrategy> shortest_;
  std::optional<FirstMate> first_;
  bool follows_first_ = false;
};

}  // namespace mansuba::mate
