#include "walk/tile_search.hpp"

#include <tuple>
#include <utility>

namespace mansuba::walk {
namespace {

constexpr Cells widen_vertically(Cells cells) {
  return cells | (cells & ~top_row) >> 1 | (cells & ~bottom_row) << 1;
}

constexpr Cells widen_sideways(Cells cells) { return cells | cells << 8 | cells >> 8; }

constexpr int label_for(std::size_t distance) { return 1 + static_cast<int>(distance % 3); }

}  // namespace

TileSearch::TileSearch(const Grid& grid, bool diagonal, Meter& meter)
    : tiling_(grid),
      diagonal_(diagonal),
      meter_(meter),
      memory_(meter, tiling_.tile_count() * (sizeof(Tile) + 2 * sizeof(int))),
      tiles_(tiling_.tile_count()),
      waiting_(tiling_.tile_count() + 1) {
  for (int tile = 0; tile < tiling_.tile_count(); ++tile) {
    for (const auto& [code, patches] :
         {std::pair(start_code, &starts_), std::pair(goal_code, &goals_)}) {
      const Cells cells = tiling_.cells_with(tile, code);
      if (cells == 0) continue;
      memory_.grow(3 * sizeof(Patch));
      patches->push_back({tile, cells});
      tiles_[tile].holds_end = true;
    }
  }
}

void TileSearch::begin(Symbols open, const std::vector<Patch>& sources) {
  for (const int tile : touched_) tiles_[tile] = {.holds_end = tiles_[tile].holds_end};
  touched_.clear();
  waiting_end_ = waiting_.data();
  open_ = open;
  for (const Patch& source : sources) offer(source.tile, source.cells, waiting_end_);
}

[[gnu::noinline]] void TileSearch::load(int tile) {
  tiles_[tile].unreached = tiling_.cells_among(tile, open_);
  tiles_[tile].is_loaded = true;
  touched_.push_back(tile);
}

/// On a random grid it is a coin toss whether any cell is new, so nothing branches on that.
[[gnu::always_inline]] inline void TileSearch::offer(int tile, Cells cells, int*& waiting_end) {
  Tile& state = tiles_[tile];
  if (!state.is_loaded) [[unlikely]] {
    load(tile);
  }
  cells &= state.unreached;
  *waiting_end = tile;
  waiting_end += int{cells != 0} & int{state.arrived == 0};
  state.unreached ^= cells;
  state.arrived |= cells;
}

/// Offers the neighbours of `cells` that lie in other tiles.
[[gnu::always_inline]] inline void TileSearch::offer_beyond(int tile, Cells cells,
                                                            int*& waiting_end) {
  const int stride = tiling_.stride();
  const Cells above = (cells & top_row) << 7;
  const Cells below = (cells & bottom_row) >> 7;
  const Cells beside = diagonal_ ? widen_vertically(cells) : cells;
  offer(tile - 1, beside << 56, waiting_end);
  offer(tile + 1, beside >> 56, waiting_end);
  offer(tile - stride, diagonal_ ? widen_sideways(above) : above, waiting_end);
  offer(tile + stride, diagonal_ ? widen_sideways(below) : below, waiting_end);
  if (!diagonal_) return;
  offer(tile - stride - 1, above << 56, waiting_end);
  offer(tile - stride + 1, above >> 56, waiting_end);
  offer(tile + stride - 1, below << 56, waiting_end);
  offer(tile + stride + 1, below >> 56, waiting_end);
}

inline Cells TileSearch::widen(Cells cells) const {
  return widen_vertically(cells) | widen_sideways(diagonal_ ? widen_vertically(cells) : cells);
}

/// Makes the cells that have arrived the current wave, and says whether there are any.
inline bool TileSearch::advance() {
  wave_.resize(waiting_end_ - waiting_.data());
  for (std::size_t i = 0; i < wave_.size(); ++i) {
    wave_[i].tile = waiting_[i];
    wave_[i].cells = std::exchange(tiles_[waiting_[i]].arrived, 0);
  }
  waiting_end_ = waiting_.data();
  meter_.tick(wave_.size());
  return !wave_.empty();
}

/// Whether the flood from one end reaches the other; nothing once it has made `max_visits` visits.
std::optional<bool> TileSearch::flood(Symbols open, int from_code, std::size_t max_visits) {
  begin(open, from_code == start_code ? starts_ : goals_);
  const int to_code = from_code == start_code ? goal_code : start_code;
  for (std::size_t visits = 0; advance(); visits += wave_.size()) {
    if (visits > max_visits) return std::nullopt;
    for (auto [tile, cells] : wave_) {
      const Cells passable = cells | tiles_[tile].unreached;
      for (Cells before = 0; before != cells;) {
        before = std::exchange(cells, widen(widen(cells) & passable) & passable);
      }
      tiles_[tile].unreached &= ~cells;
      if (tiles_[tile].holds_end && (cells & tiling_.cells_with(tile, to_code)) != 0) return true;
      offer_beyond(tile, cells, waiting_end_);
    }
  }
  return false;
}

bool TileSearch::connects(Symbols open) { return flood(open, start_code, any_length) == true; }

std::optional<bool> TileSearch::connects_nearby(Symbols open) {
  const std::size_t visits = 1000 + tiles_.size() / 32;
  const std::optional<bool> answer = flood(open, goal_code, visits);
  return answer ? answer : flood(open, start_code, visits);
}

std::optional<Walk> TileSearch::shortest(Symbols open, std::size_t max_moves) {
  begin(open, goals_);
  for (std::size_t distance = 0; distance <= max_moves && advance(); ++distance) {
    const int label = label_for(distance);
    bool near_an_end = false;
    int* waiting_end = waiting_end_;  // a local stays in a register
    for (const auto [tile, cells] : wave_) {
      tiles_[tile].label[0] |= has_bit(label, 0) ? cells : 0;
      tiles_[tile].label[1] |= has_bit(label, 1) ? cells : 0;
      near_an_end |= tiles_[tile].holds_end;
      offer(tile, widen(cells), waiting_end);
      offer_beyond(tile, cells, waiting_end);
    }
    waiting_end_ = waiting_end;
    if (!near_an_end) continue;
    if (const auto start = first_start_in_wave()) return trace(*start, distance);
  }
  return std::nullopt;
}

std::optional<Cell> TileSearch::first_start_in_wave() const {
  std::optional<Cell> first;
  for (const auto& [tile, cells] : wave_) {
    if (!tiles_[tile].holds_end) continue;
    for (const int place : Bits(cells & tiling_.cells_with(tile, start_code))) {
      const Cell cell = tiling_.cell_at(tile, place);
      if (!first || std::tie(cell.row, cell.column) < std::tie(first->row, first->column))
        first = cell;
    }
  }
  return first;
}

inline int TileSearch::label_at(Cell cell) const {
  const auto& label = tiles_[tiling_.tile_of(cell)].label;
  const int place = Tiling::place_of(cell);
  return int{has_bit(label[0], place)} + 2 * int{has_bit(label[1], place)};
}

Walk TileSearch::trace(Cell start, std::size_t moves) {
  // Steps are numbered in the order of the cells they lead to, so the first that gets closer is
  // best.
  constexpr unsigned straight_steps = 0b010'101'010;
  constexpr unsigned all_steps = 0b111'101'111;
  const Reservation memory(meter_, moves);
  Walk walk;
  walk.start = start;
  walk.steps.reserve(moves);
  Symbols seen = 0;
  int last_tile = 0;
  Cells paid_cells = 0;  // of that tile; spares decoding most cells
  for (Cell cell = start; moves-- > 0;) {
    for (const int step : Bits(diagonal_ ? all_steps : straight_steps)) {
      const Cell next{cell.row + step / 3 - 1, cell.column + step % 3 - 1};
      if (label_at(next) != label_for(moves)) continue;
      walk.steps.push_back(static_cast<std::uint8_t>(step));
      cell = next;
      break;
    }
    const int tile = tiling_.tile_of(cell);
    if (tile != last_tile) {
      last_tile = tile;
      paid_cells = tiling_.cells_among(tile, seen);
    }
    if (!has_bit(paid_cells, Tiling::place_of(cell))) seen |= bit(tiling_.code_at(cell));
  }
  walk.paid = spell(seen & ~toll_free);
  return walk;
}

}  // namespace mansuba::walk
