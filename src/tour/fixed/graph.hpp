#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tour/fixed/terrain.hpp"

namespace mansuba::tour {

using Node = std::uint16_t;

/// Where the mover stands, and the targets that it has still to do.
struct State {
  Targets left = 0;
  Node node = 0;

  [[nodiscard]] std::uint64_t hash() const { return mix_bits(mix_bits(left) + node); }
  bool operator==(const State&) const = default;
};

/// Many short lists in one block of memory.
class NodeLists {
 public:
  NodeLists(std::size_t lists, std::size_t capacity)
      : stride_(capacity + 1), items_(lists * stride_) {}

  void add(std::size_t list, Node node) {
    Node* length = &items_[list * stride_];
    length[++*length] = node;
  }
  std::span<const Node> operator[](std::size_t list) const {
    const Node* length = &items_[list * stride_];
    return {length + 1, *length};
  }

 private:
  std::size_t stride_;
  std::vector<Node> items_;
};

/// The squares that matter to a tour, numbered in the order that breaks ties.
struct Graph {
  Graph(const Puzzle& puzzle, const Terrain& terrain, const std::vector<int>& places);

  [[nodiscard]] int size() const { return static_cast<int>(squares.size()); }

  std::vector<Square> squares;
  std::vector<Targets> done_at;
  std::vector<std::uint8_t> may_end;
  Node start = 0;
  /// Each node's destinations, in rising order.
  NodeLists moves;
  /// A slider's unbroken lines of two or more stops: each stop is one move from the others.
  NodeLists lines;
  int line_count = 0;
  NodeLists lines_through;
};

/// Renumbers the targets without those that every tour does anyway, and returns how many are left.
/// The tours stay the same.
int drop_implied_targets(Graph& graph, Targets all);

/// The members of `targets` that are in `kept`, renumbered by their place in `kept`.
inline Targets compress(Targets targets, Targets kept) {
  Targets packed = 0;
  for (const int target : Bits(targets & kept))
    packed |= bit(std::popcount(kept & (bit(target) - 1)));
  return packed;
}

}  // namespace mansuba::tour
