#pragma once

#include "mansuba/problem.hpp"

namespace mansuba::audit {

/// The diagrams within a few edits of one, each once, by its fewest edits. Those with fewer men
/// come first, then those with fewer edits, and then those with lighter men.
class Neighbours {
 public:
  Neighbours(const Setup& diagram, int edits, bool only_removes);

  [[nodiscard]] std::size_t size() const { return all_.size(); }
  [[nodiscard]] Setup diagram(std::size_t index) const;
  [[nodiscard]] std::vector<problem::Change> changes(std::size_t index) const;

 private:
  /// For each square an index into `kinds_`, whose first is no man.
  using Men = std::array<std::uint8_t, 64>;
  static constexpr std::uint8_t off_board = 64;

  struct Edit {
    std::uint8_t kind = 0;
    std::uint8_t from = off_board;
    std::uint8_t to = off_board;
  };

  struct Neighbour {
    /// The squares that differ from the diagram, and what stands on them.
    std::uint64_t difference;
    std::array<Edit, 2> edits;
    std::int8_t men;
    std::int8_t weight;

    [[nodiscard]] int length() const { return edits[1].kind == 0 ? 1 : 2; }
  };

  static Men after(Men men, const Edit& edit);
  [[nodiscard]] std::vector<Edit> edits_of(const Men& men, bool only_removes) const;
  void add(const Men& men, const std::array<Edit, 2>& edits);

  Setup diagram_;
  std::vector<Piece> kinds_{Piece{}};
  Men men_{};
  std::vector<Neighbour> all_;
};

}  // namespace mansuba::audit
