#pragma once

#include <algorithm>

#include "search/thread_pool.hpp"

namespace mansuba::search {

/// For a search that deepens a move at a time, and wants every solution up to its limit. The last
/// length finds all that the one before it would, so leaving that one out saves a tenth to a fifth.
/// It is still searched if the last length looks too long for the time, since then it is the most
/// that can be proved.
class Deepening {
 public:
  Deepening(const ThreadPool& pool, const Meter& meter)
      : pool_(pool), meter_(meter), nodes_(pool.nodes()) {}

  /// Call before each length, with the number of longer ones. Says whether to leave it out.
  bool skips(int lengths_after) {
    constexpr std::uint64_t most_growth = 20;
    const std::uint64_t cost = pool_.nodes() - std::exchange(nodes_, pool_.nodes());
    const std::uint64_t growth =
        std::min(cost / (std::exchange(last_cost_, cost) + 1), most_growth);
    return lengths_after == 1 && meter_.has_time_for(cost * growth * growth / pool_.size());
  }

 private:
  const ThreadPool& pool_;
  const Meter& meter_;
  std::uint64_t nodes_;
  std::uint64_t last_cost_ = 0;
};

}  // namespace mansuba::search
