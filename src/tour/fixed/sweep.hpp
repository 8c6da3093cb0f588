#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/meter.hpp"
#include "tour/fixed/bound.hpp"
#include "tour/fixed/subset_block.hpp"

namespace mansuba::tour {

/// For each number of moves and each node, one bit for every subset of some targets: whether it can
/// be done from there in that many moves. A layer follows from the one before by ORing whole rows,
/// 256 subsets at a time, and a slider's line is ORed once for all of its squares.
///
/// Over all targets the answer is exact. Over some it is a sound bound, since a route that does
/// every target does those.
class Sweep final : public Bound {
 public:
  Sweep(const Graph& graph, Targets targets, Meter& meter);

  bool allows(Node node, Targets left, int moves) override;

  static std::size_t layer_bytes(const Graph& graph, int target_count);

 private:
  using Rows = std::unique_ptr<SubsetBlock[]>;  // NOLINT(*-avoid-c-arrays)

  Rows allocate(std::size_t rows);
  void add_layer();

  const Graph& graph_;
  Targets targets_;
  Meter& meter_;
  Reservation memory_;
  bool use_avx2_;
  std::size_t row_blocks_;
  std::vector<Targets> done_at_;
  Rows line_rows_;
  std::vector<Rows> layers_;
};

}  // namespace mansuba::tour
