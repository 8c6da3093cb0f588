#include "tour/fixed/oracle.hpp"

#include <algorithm>
#include <limits>

#include "tour/fixed/cover_bound.hpp"
#include "tour/fixed/stop_search.hpp"
#include "tour/fixed/subset_table.hpp"
#include "tour/fixed/sweep.hpp"
#include "tour/fixed/tree_bound.hpp"

namespace mansuba::tour {
namespace {

/// Past these sizes, filling a table takes longer than the search that it saves.
constexpr std::size_t largest_exact_table = std::size_t{4} << 20;
constexpr std::size_t largest_table_for_counting = std::size_t{200} << 20;
constexpr std::size_t largest_partial_table = std::size_t{12} << 20;

struct TableMaker {
  const Graph& graph;
  const Distances& distances;
  int longest;
  Meter& meter;

  [[nodiscard]] std::uint64_t sweep_bytes(Targets targets) const {
    return std::uint64_t{Sweep::layer_bytes(graph, std::popcount(targets))} * (longest + 3);
  }

  [[nodiscard]] bool fits(Targets targets, std::size_t bytes) const {
    return std::popcount(targets) <= SubsetTable::most_targets &&
           std::min<std::uint64_t>(sweep_bytes(targets),
                                   SubsetTable::bytes(graph, distances, targets)) <= bytes;
  }

  [[nodiscard]] std::unique_ptr<Bound> make(Targets targets) const {
    if (sweep_bytes(targets) <= SubsetTable::bytes(graph, distances, targets))
      return std::make_unique<Sweep>(graph, targets, meter);
    return std::make_unique<SubsetTable>(graph, distances, targets, meter);
  }
};

/// As many targets as fit in `bytes`, far apart so that they need many moves, and new ones first.
Targets spread_targets(const TableMaker& maker, const TreeBound& tree, Targets all, Targets used,
                       std::size_t bytes) {
  Targets chosen = 0;
  while (chosen != all) {
    const auto merit = [&](int target) {
      std::pair<int, int> nearest{std::numeric_limits<int>::max(),
                                  0};  // its distance, and minus how many are that near
      for (const int other : Bits(chosen)) {
        const int distance = tree.apart(target, other);
        if (distance < nearest.first) nearest = {distance, 0};
        if (distance == nearest.first) --nearest.second;
      }
      return std::pair(!has_bit(used, target), nearest);
    };
    int best = lowest_bit(all & ~chosen);
    for (const int target : Bits(all & ~chosen)) best = merit(target) > merit(best) ? target : best;
    if (!maker.fits(chosen | bit(best), bytes)) break;
    chosen |= bit(best);
  }
  return chosen;
}

}  // namespace

std::unique_ptr<Bound> make_oracle(const Graph& graph, const Distances& distances, int target_count,
                                   int longest, bool will_count, Meter& meter) {
  const TableMaker maker{graph, distances, longest, meter};
  const Targets all = low_bits(target_count);
  const bool has_choice_of_stops =
      distances.stops().size() > static_cast<std::size_t>(target_count);
  const std::size_t worthwhile = will_count            ? largest_table_for_counting
                                 : has_choice_of_stops ? 3 * largest_partial_table
                                                       : largest_exact_table;
  if (maker.fits(all, std::min(worthwhile, meter.spare_bytes() / 2))) return maker.make(all);

  auto tree = std::make_unique<TreeBound>(graph, distances, target_count, meter);
  std::vector<std::unique_ptr<Bound>> bounds;
  // Where each target has one stop, the tree alone is stronger than any table of a few targets.
  const std::size_t table_bytes = std::min(largest_partial_table, meter.spare_bytes() / 5);
  for (Targets used = 0; has_choice_of_stops && used != all && bounds.size() < 3;) {
    const Targets some = spread_targets(maker, *tree, all, used, table_bytes);
    bounds.push_back(maker.make(some));
    used |= some;
  }
  bounds.push_back(std::make_unique<CoverBound>(graph, distances, meter));
  // Where targets have several stops and lie a move or two apart, the spanning tree cuts too little
  // to pay for itself.
  if (!has_choice_of_stops || longest > target_count) bounds.push_back(std::move(tree));
  return std::make_unique<StopSearch>(graph, distances, std::move(bounds), meter);
}

}  // namespace mansuba::tour
