#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include "base/meter.hpp"
#include "walk/tiling.hpp"

namespace mansuba::walk {

/// Floods and shortest paths over the cells of a given set of symbols, 64 cells a word. A search
/// costs in proportion to the tiles that it reaches, not to the grid.
class TileSearch {
 public:
  static constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();

  TileSearch(const Grid& grid, bool diagonal, Meter& meter);

  /// Whether the cells of `open` join a start to a goal.
  bool connects(Symbols open);

  /// The same, or nothing unless a flood settles it within a small part of the grid.
  std::optional<bool> connects_nearby(Symbols open);

  /// The first of the shortest walks over `open`, unless it has more than `max_moves` moves. Its
  /// toll is left for the caller.
  std::optional<Walk> shortest(Symbols open, std::size_t max_moves = any_length);

 private:
  struct Tile {
    Cells unreached = 0;
    Cells arrived = 0;
    /// 1 + distance modulo 3, in binary. Neighbours differ by at most 1, so this finds the way
    /// back.
    std::array<Cells, 2> label{};
    bool is_loaded = false;
    bool holds_end = false;  // a start or a goal
  };

  struct Patch {
    int tile;
    Cells cells;
  };

  void begin(Symbols open, const std::vector<Patch>& sources);
  void load(int tile);
  void offer(int tile, Cells cells, int*& waiting_end);
  void offer_beyond(int tile, Cells cells, int*& waiting_end);
  [[nodiscard]] Cells widen(Cells cells) const;
  bool advance();
  std::optional<bool> flood(Symbols open, int from_code, std::size_t max_visits);
  [[nodiscard]] std::optional<Cell> first_start_in_wave() const;
  [[nodiscard]] int label_at(Cell cell) const;
  Walk trace(Cell start, std::size_t moves);

  Tiling tiling_;
  bool diagonal_;
  Meter& meter_;
  Reservation memory_;
  std::vector<Tile> tiles_;

  std::vector<Patch> starts_;
  std::vector<Patch> goals_;
  Symbols open_ = 0;
  std::vector<int> touched_;
  std::vector<int> waiting_;  // has room for every tile, and one to spare
  int* waiting_end_ = nullptr;
  std::vector<Patch> wave_;
};

}  // namespace mansuba::walk
