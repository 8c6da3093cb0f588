#pragma once

#include <algorithm>

#include "mate/game.hpp"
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
  /// Only an orthodox direct mate has one.
  Strategy* strategy = nullptr;
};

/// Draws keys and their play out of a prover, whose searchers are those of `Chess`. `moves` is
/// always what the attacker has left, and `depth` how many of those are still followed. Calls throw
/// `OutOfBudget` and `std::bad_alloc`.
template <class Chess>
class ForcedPlay {
  using Board = typename Chess::Board;
  using Move = typename Chess::Move;
  using Moves = std::vector<Move>;
  using NodeId = problem::NodeId;

 public:
  ForcedPlay(const Prover& prover, const problem::Stipulation& stipulation,
             const problem::Options& options, problem::Solution& solution)
      : prover_(prover), stipulation_(stipulation), options_(options), solution_(solution) {}

  /// Adds the keys that need from `fewest_moves` up to the stipulation's length. With
  /// `Options::shortest` or `Options::first`, it stops at the first length that has one.
  void find_keys(const Board& board, int fewest_moves);
  void solve_after_key(const Board& board);
  /// Adds the graph that the options ask for.
  void draw(const Board& board);
  /// In a position that is won: the quickest attacks against the longest defences.
  std::vector<mansuba::Move> best_play(Board board, int moves, bool attacks);

  /// In reflex play a side that can reach the goal must: those moves, where there are any.
  [[nodiscard]] std::vector<mansuba::Move> obligations(const Board& board) const;

 private:
  /// What is known of a position with the defender to move.
  enum class Standing : std::uint8_t { lost, tried, set };
  enum class Side : bool { attacker, defender };

  [[nodiscard]] typename Chess::Searcher& searcher(std::size_t member = 0) const {
    return prover_.pool.template searcher<typename Chess::Searcher>(member);
  }
  [[nodiscard]] Chess game(std::size_t member = 0) const {
    return {searcher(member), stipulation_.goal};
  }
  int moves_needed(const Board& board, const Move& key, int fewest, int most, std::size_t member);
  void add_key(mansuba::Move key, int moves);
  [[nodiscard]] int length() const { return (stipulation_.plies + 1) / 2; }
  [[nodiscard]] int plies_for(int moves) const {
    return stipulation_.plies - 2 * (length() - moves);
  }
  [[nodiscard]] bool ends_play(const Board& defended, std::size_t member = 0) const {
    return stipulation_.play != problem::Play::direct && game(member).is_goal(defended);
  }
  [[nodiscard]] Moves obliged_moves(const Board& board, Side side, std::size_t member = 0) const;
  [[nodiscard]] Moves moves_of(const Board& board, Side side, std::size_t member = 0) const {
    Moves obliged = obliged_moves(board, side, member);
    return obliged.empty() ? game(member).moves(board) : obliged;
  }
  /// With the attacker's `move` made: whether the rest takes no more than `moves`.
  bool works(const Board& board, const Move& move, int moves, std::size_t member = 0) {
    return searcher(member).loses(game(member).play(board, move), moves);
  }

  Moves find_tries(const Board& board);
  int quickest(const Board& board, int moves, bool is_won);
  Move quickest_attack(const Board& board, int moves);
  Move chosen_attack(const Board& board, int moves);
  NodeId add(problem::Node node);
  NodeId leaves(const Board& board, const Moves& moves, NodeId next);
  NodeId first_moves_node(const Board& board, const Moves& moves, Standing standing);
  NodeId first_defence_node(const Board& board, Standing standing);
  NodeId refutations_node(const Board& board);
  NodeId attack_node(const Board& board, int moves, int depth, bool is_won, NodeId threats);
  std::size_t main_attack(const Board& board, const Moves& attacks, int moves, NodeId threats);
  NodeId defence_node(const Board& board, int moves, int depth, Standing standing);
  bool allows(const Board& defended, NodeId threats);

  Prover prover_;
  problem::Stipulation stipulation_;
  problem::Options options_;
  problem::Solution& solution_;
  search::StageMap<NodeId> attacks_;
};

extern template class ForcedPlay<Game>;

}  // namespace mansuba::mate
