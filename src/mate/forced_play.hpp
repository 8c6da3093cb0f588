#pragma once

#include "mansuba/problem.hpp"
#include "mate/strategy.hpp"
#include "search/node_index.hpp"
#include "search/thread_pool.hpp"

namespace mansuba::mate {

/// What a search of direct, self or reflex play works with.
struct Prover {
  search::ThreadPool& pool;
  Meter& meter;
  /// The graph counts against it for as long as it lasts.
  MemoryPool& memory;
  /// Only a direct mate has one.
  Strategy* strategy = nullptr;
};

/// Draws keys and their play out of a prover. `moves` is always what the attacker has left, and
/// `depth` how many of those are still followed. Calls throw `OutOfBudget` and `std::bad_alloc`.
class ForcedPlay {
 public:
  ForcedPlay(const Prover& prover, const problem::Stipulation& stipulation,
             const problem::Options& options, problem::Solution& solution)
      : prover_(prover), stipulation_(stipulation), options_(options), solution_(solution) {}

  /// Adds the keys that need from `fewest_moves` up to the stipulation's length.
  void find_keys(const chess::Board& board, int fewest_moves);
  void solve_after_key(const chess::Board& board);
  /// Adds the graph that the options ask for.
  void draw(const chess::Board& board);
  /// With the defender to move, and lost: the longest defences and their answers.
  std::vector<Move> line_after_attack(chess::Board board, int moves);
  /// The first of the quickest moves, in a position that is won.
  Move quickest_attack(const chess::Board& board, int moves);

  /// In reflex play a side that can reach the goal must.
  [[nodiscard]] std::vector<Move> moves_of(const chess::Board& board) const;
  /// Those moves, where there are any.
  [[nodiscard]] std::vector<Move> obligations(const chess::Board& board) const;

 private:
  using NodeId = problem::NodeId;

  /// What is known of a position with the defender to move.
  enum class Standing : std::uint8_t { lost, tried, set };

  search::Searcher& searcher(std::size_t member = 0) { return prover_.pool.searcher(member); }
  [[nodiscard]] int length() const { return (stipulation_.plies + 1) / 2; }
  [[nodiscard]] int plies_for(int moves) const {
    return stipulation_.plies - 2 * (length() - moves);
  }
  [[nodiscard]] bool is_goal(const chess::Board& board) const;
  [[nodiscard]] bool ends_play(const chess::Board& defended) const;

  std::vector<Move> find_tries(const chess::Board& board);
  int quickest(const chess::Board& board, int moves, bool is_won);
  NodeId add(problem::Node node);
  NodeId leaves(const chess::Board& board, const std::vector<Move>& moves, NodeId next);
  NodeId first_moves_node(const chess::Board& board, const std::vector<Move>& moves,
                          Standing standing);
  NodeId first_defence_node(const chess::Board& board, Standing standing);
  NodeId refutations_node(const chess::Board& board);
  NodeId attack_node(const chess::Board& board, int moves, int depth, bool is_won, NodeId threats);
  NodeId defence_node(const chess::Board& board, int moves, int depth, Standing standing);
  bool allows(const chess::Board& defended, NodeId threats);

  Prover prover_;
  problem::Stipulation stipulation_;
  problem::Options options_;
  problem::Solution& solution_;
  search::StageMap<NodeId> attacks_;
};

}  // namespace mansuba::mate
