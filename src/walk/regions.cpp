#include "walk/regions.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

namespace mansuba::walk {
namespace {

using Id = Regions::Id;
constexpr Id blocked = ~Id{0};

/// Labels cells a row at a time, merging the labels that turn out to be one region.
class Labelling {
 public:
  Labelling(const Grid& grid, const Tariff& tariff, bool diagonal, Meter& meter) : memory_(meter) {
    const Tiling tiling(grid);
    std::vector<Id> above(grid.columns() + 2, blocked);
    std::vector<Id> current = above;
    for (int row = 0; row < grid.rows(); ++row) {
      for (int column = 0; column < grid.columns(); ++column) {
        const int code = tiling.code_at({row, column});
        const std::array touching{current[column], above[column + 1],
                                  diagonal ? above[column] : blocked,
                                  diagonal ? above[column + 2] : blocked};
        const bool is_open = has_bit(tariff.free() | tariff.priced(), code);
        current[column + 1] =
            is_open ? add_cell(has_bit(tariff.free(), code) ? start_code : code, touching)
                    : blocked;
        if (code == start_code || code == goal_code)
          add_border(code == start_code ? Regions::starts : Regions::goals, current[column + 1]);
      }
      std::swap(above, current);
      meter.tick(grid.columns());
      memory_.resize(parents.size() * (2 * sizeof(Id) + 1) + borders.size() * 2 * sizeof(Id));
    }
  }

  Id root(Id label) {
    while (parents[label] != label) label = parents[label] = parents[parents[label]];
    return label;
  }

  std::deque<Id> parents{Regions::starts, Regions::goals};
  std::deque<std::uint8_t> codes{start_code, start_code};
  std::deque<std::pair<Id, Id>> borders;

 private:
  Id add_cell(int code, const std::array<Id, 4>& touching) {
    Id label = blocked;
    for (const Id other : touching) {
      if (other == blocked || codes[other] != code) continue;
      const Id theirs = root(other);
      if (label != blocked) parents[std::max(label, theirs)] = std::min(label, theirs);
      label = std::min(label, theirs);
    }
    if (label == blocked) {
      label = static_cast<Id>(parents.size());
      parents.push_back(label);
      codes.push_back(static_cast<std::uint8_t>(code));
    }
    for (const Id other : touching) {
      if (other != blocked && codes[other] != code) add_border(label, other);
    }
    return label;
  }

  void add_border(Id a, Id b) {
    if (borders.empty() || borders.back() != std::pair(a, b)) borders.emplace_back(a, b);
  }

  Reservation memory_;
};

}  // namespace

Regions::Regions(const Grid& grid, const Tariff& tariff, bool diagonal, Meter& meter)
    : memory_(meter) {
  Labelling labels(grid, tariff, diagonal, meter);
  memory_.grow(labels.parents.size() * (2 * sizeof(Id) + 1) +
               labels.borders.size() * 2 * sizeof(Id));
  // A root is the least label of its region, so it is numbered before the others need it.
  std::vector<Id> region_of(labels.parents.size());
  for (Id label = 0; label < region_of.size(); ++label) {
    const Id root = labels.root(label);
    region_of[label] = root == label ? static_cast<Id>(codes_.size()) : region_of[root];
    if (root == label) codes_.push_back(labels.codes[label]);
  }
  first_neighbour_.resize(size() + 1);
  for (const auto& [a, b] : labels.borders) {
    ++first_neighbour_[region_of[a]];
    ++first_neighbour_[region_of[b]];
  }
  std::partial_sum(first_neighbour_.begin(), first_neighbour_.end(), first_neighbour_.begin());
  neighbours_.resize(first_neighbour_.back());
  for (const auto& [a, b] : labels.borders) {
    neighbours_[--first_neighbour_[region_of[a]]] = region_of[b];
    neighbours_[--first_neighbour_[region_of[b]]] = region_of[a];
    meter.tick();
  }
  // Two regions may touch in many places; each pair is kept once.
  Id kept = 0;
  for (Id region = 0; region < size(); ++region) {
    const auto first = neighbours_.begin() + std::exchange(first_neighbour_[region], kept);
    const auto last = neighbours_.begin() + first_neighbour_[region + 1];
    std::sort(first, last);
    std::for_each(first, std::unique(first, last),
                  [&](Id neighbour) { neighbours_[kept++] = neighbour; });
    meter.tick();
  }
  first_neighbour_.back() = kept;
}

}  // namespace mansuba::walk
