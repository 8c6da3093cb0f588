#pragma once

#include <span>
#include <vector>

#include "search/position_map.hpp"
#include "search/table.hpp"

namespace mansuba::mate {

/// The positions that a selective search has come across, each once, and the mates that follow from
/// them. A node's distance is only ever lowered to what its children's proved distances give, so a
/// cycle proves nothing. Calls that add to it throw `std::bad_alloc`, after which it must not be
/// used.
class ProofGraph {
 public:
  using Id = std::uint32_t;
  static constexpr Id none = ~Id{0};
  static constexpr int unproved = search::Bounds::unknown;

  struct Edge {
    static constexpr int most_cost = 127;

    Move move;
    /// Of an attack: how unlikely it is.
    std::uint8_t cost : 7 = 0;
    /// Of a defence: it is known to allow no mate in two.
    bool outlasts_two_moves : 1 = false;
    Id child = none;
  };

  struct Node {
    /// Proved: a mate within so many of the attacker's moves.
    std::uint8_t distance = unproved;
    /// With the defender to move: the longest mate after the defences that have no edge.
    std::uint8_t longest_without_edge = 0;
    /// Known to have no mate this short.
    std::uint8_t fails_within = 0;
    /// The attack that gives `distance`.
    Move attack = chess::no_move;
    bool is_expanded = false;
    std::uint32_t first_edge = 0;
    std::uint32_t edges_end = 0;
    std::uint32_t first_parent = none;

    // The widening search keeps its state in these; the graph does not read them.
    std::uint32_t round = 0;
    std::uint8_t moves_left = 0;
    std::int16_t strain = 0;
    std::int16_t extra_cost = 0;
  };

  /// Every mate is recorded in `table` too.
  ProofGraph(Color attacker, search::Table& table, MemoryPool& memory)
      : attacker_(attacker), table_(table), nodes_(memory), edges_(memory), parents_(memory) {}

  Id add(const chess::Board& board) { return nodes_.add(search::Key(board)); }
  [[nodiscard]] bool has(const chess::Board& board) const {
    return nodes_.find(search::Key(board)).has_value();
  }
  [[nodiscard]] Id size() const { return nodes_.size(); }
  Node& operator[](Id id) { return nodes_[id]; }
  [[nodiscard]] chess::Board board(Id id) const { return nodes_.board(id); }
  Edge& edge(std::uint32_t index) { return edges_[index]; }

  /// Gives a node its edges. With the defender to move they must be all the defences, but for those
  /// that `longest_without_edge` covers.
  void expand(Id id, std::span<const Edge> edges);
  /// The node that an edge of `parent` leads to. From now on its mates count for the parent.
  Id follow(Id parent, std::uint32_t edge_index);
  /// Records a mate that was proved outside the graph.
  void prove(Id id, int distance, Move attack);

  /// Whether a move between these squares has started a mate in four or more anywhere.
  [[nodiscard]] bool has_won_by(Move move) const {
    return has_bit(winning_targets_[move.from], move.to);
  }

  /// A node with the defender to move, one of whose defences has newly been shown to lose; or
  /// `none`.
  Id take_weakened();

 private:
  struct Parent {
    Id node;
    Move move;
    std::uint32_t next;
  };

  void lower(Id id, int distance, Move attack);
  void update(Id parent, Move move, Id child);
  void update_defender(Id id);
  void spread();

  Color attacker_;
  search::Table& table_;
  search::PositionMap<Node> nodes_;
  PagedList<Edge> edges_;
  PagedList<Parent> parents_;
  std::array<chess::Bitboard, 64> winning_targets_{};
  std::vector<Id> lowered_;
  std::vector<Id> weakened_;
};

}  // namespace mansuba::mate
