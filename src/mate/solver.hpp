#pragma once

#include <deque>

#include "mansuba/mate.hpp"
#include "mate/choices.hpp"
#include "mate/first.hpp"
#include "mate/tree_builder.hpp"
#include "proof/proof.hpp"

namespace mansuba::mate {

/// Owns the table and the threads, so that related questions share what has been proved. One
/// budget, which must outlive it, covers them all. A question with the other side as the attacker
/// starts afresh.
class Solver {
 public:
  /// Solvers that are given one `tablebase` share its endgame tables, and its memory.
  explicit Solver(const Budget& budget, endgame::Tablebase* tablebase = nullptr);

  /// Call first, if `certify` is to follow.
  void leave_room_for_proof() { leaves_room_ = true; }
  /// Makes the questions that follow run out of time after so many nodes of `work` in all.
  void allow_nodes(std::uint64_t nodes) { meter_.allow_nodes(nodes); }
  /// The same for each question, not counting endgame tables. Asked again, it carries on.
  void set_turn(std::uint64_t nodes) { turn_nodes_ = nodes; }
  /// The calling thread's nodes, with the work on endgame tables.
  [[nodiscard]] std::uint64_t work() const;

  /// As the free `solve`. Under `Options::first`, `likely_key` is searched before any other move.
  Result solve(const Position& position, const Options& options,
               std::optional<Move> likely_key = {});
  Defeat solve_mated(const Position& position, const Options& options);

  /// How many moves `attacker` needs, from the material or from tables at any price. Nothing where
  /// they do not reach. Throws `OutOfBudget` and `std::bad_alloc`.
  std::optional<endgame::Distance> distance(const Position& position, Color attacker);

  // The rest is about the attacker of the last question, and throws `OutOfBudget` and
  // `std::bad_alloc`.

  /// Whether a legal `move` of the attacker's mates within `moves`, itself included.
  bool mates_within(const Position& position, Move move, int moves);
  /// Whether a legal `defence` allows a mate within `moves`.
  bool loses_within(const Position& position, Move defence, int moves);
  /// For a tree that was found without `Options::first`.
  void add_choices(const Position& position, const Tree& tree, Choices& choices);
  /// For a mate that was found: by `key`, or without one of the side to move.
  proof::Proof certify(const Position& position, std::optional<Move> key, int moves);

 private:
  void prepare(const chess::Board& board, Color attacker, const Options& options);
  [[nodiscard]] std::size_t table_bytes(const chess::Board& board, const Options& options) const;
  std::optional<Shortage> take_turn(const chess::Board& board, Color attacker,
                                    const Options& options, const std::function<void()>& search);
  Strategy& strategy();
  TreeBuilder tree_builder();
  bool never_mates(const Position& position, int max_moves);
  void prove(const Position& position, const Options& options, std::optional<Move> likely_key,
             Result& result);
  bool prove_mated(const Position& position, const Options& options, Defeat& defeat);

  Meter meter_;
  std::optional<endgame::Tablebase> own_tablebase_;
  endgame::Tablebase& tablebase_;
  MemoryPool memory_;
  /// One for each thread that has started.
  std::deque<endgame::Oracle> oracles_;
  std::uint64_t turn_nodes_ = std::uint64_t{1} << 62;
  bool leaves_room_ = false;
  Color attacker_ = Color::white;
  std::optional<search::ThreadPool> pool_;
  std::optional<ShortestStrategy> shortest_;
  std::optional<FirstMate> first_;
  bool follows_first_ = false;
};

}  // namespace mansuba::mate
