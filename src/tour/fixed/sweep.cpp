#include "tour/fixed/sweep.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>

#include "base/processor.hpp"

namespace mansuba::tour {
namespace {

using Block = SubsetBlock;

constexpr int block_bits = Block::targets;

std::size_t blocks_for(int target_count) {
  return std::size_t{1} << std::max(target_count - block_bits, 0);
}

/// Writes the union of `Count` rows to `out`, with the targets of `done` granted.
template <std::size_t Count>
[[gnu::always_inline]] inline void unite(Block* out, const std::array<const Block*, Count>& rows,
                                         std::size_t blocks, Targets done) {
  const std::size_t done_across = done >> block_bits;
  for (std::size_t i = 0; i < blocks; ++i) {
    Block::Words all = rows[0][i & ~done_across].words;
    for (std::size_t row = 1; row < Count; ++row) all |= rows[row][i & ~done_across].words;
    out[i].words = all;
  }
  for (const int target : Bits(done & low_bits(block_bits))) {
    for (std::size_t i = 0; i < blocks; ++i) out[i].grant(target);
  }
}

/// Writes to `out` the union of the listed rows of `table` and of `extra`, four rows a pass.
[[gnu::always_inline]] inline void unite_listed(Block* out, const Block* table,
                                                std::span<const Node> listed, const Block* extra,
                                                std::size_t blocks, Targets done) {
  const auto row = [&](std::size_t i) {
    return table + listed[std::min(i, listed.size() - 1)] * blocks;
  };
  if (extra == nullptr && listed.size() <= 2) {
    unite<2>(out, {row(0), row(1)}, blocks, done);
    return;
  }
  std::size_t used = 0;
  if (extra == nullptr) extra = row(used++);
  do {
    const bool is_last = used + 3 >= listed.size();
    unite<4>(out, {extra, row(used), row(used + 1), row(used + 2)}, blocks, is_last ? done : 0);
    extra = out;
    used += 3;
  } while (used < listed.size());
}

struct LayerRows {
  const Graph& graph;
  const std::vector<Targets>& done_at;
  std::size_t blocks;
  Block* previous;
  Block* lines;
  Block* next;
};

[[gnu::always_inline]] inline void advance(const LayerRows& layers) {
  const Graph& graph = layers.graph;
  const std::size_t blocks = layers.blocks;
  const Block* previous = layers.previous;
  for (int line = 0; line < graph.line_count; ++line) {
    unite_listed(layers.lines + line * blocks, previous, graph.lines[line], nullptr, blocks, 0);
  }
  for (int node = 0; node < graph.size(); ++node) {
    Block* out = layers.next + node * blocks;
    const Block* own = previous + node * blocks;
    const Targets done = layers.done_at[node];
    if (!graph.lines_through[node].empty()) {
      unite_listed(out, layers.lines, graph.lines_through[node], nullptr, blocks, done);
    } else if (!graph.moves[node].empty()) {
      unite_listed(out, previous, graph.moves[node], own, blocks, done);
    } else {
      unite<1>(out, {own}, blocks, 0);
    }
  }
}

void advance_portably(const LayerRows& layers) { advance(layers); }

#if MANSUBA_X86_64
[[gnu::target("avx2")]]
#endif
void advance_with_avx2(const LayerRows& layers) {
  advance(layers);
}

}  // namespace

Sweep::Sweep(const Graph& graph, Targets targets, Meter& meter)
    : graph_(graph),
      targets_(targets),
      meter_(meter),
      memory_(meter),
      use_avx2_(!meter.budget().portable && has_avx2()),
      row_blocks_(blocks_for(std::popcount(targets))),
      done_at_(graph.done_at),
      line_rows_(allocate(graph.line_count)) {
  layers_.reserve(16);
  Block* first = layers_.emplace_back(allocate(graph.size())).get();
  std::memset(first, 0, graph.size() * row_blocks_ * sizeof(Block));
  for (int node = 0; node < graph.size(); ++node) {
    const Targets done = done_at_[node] = compress(done_at_[node], targets);
    if (graph.may_end[node] == 0) continue;
    Targets subset = 0;
    do {
      first[node * row_blocks_ + (subset >> block_bits)].words[subset >> 6 & 3] |= bit(subset & 63);
      subset = (subset - done) & done;
    } while (subset != 0);
  }
}

std::size_t Sweep::layer_bytes(const Graph& graph, int target_count) {
  return graph.size() * blocks_for(target_count) * sizeof(Block);
}

bool Sweep::allows(Node node, Targets left, int moves) {
  assert(moves >= 0);
  while (layers_.size() <= static_cast<std::size_t>(moves)) add_layer();
  const bool is_prefix = (targets_ & (targets_ + 1)) == 0;
  const Targets subset = is_prefix ? left & targets_ : compress(left, targets_);
  return layers_[moves][node * row_blocks_ + (subset >> block_bits)].has(subset);
}

Sweep::Rows Sweep::allocate(std::size_t rows) {
  memory_.grow(rows * row_blocks_ * sizeof(Block));
  return Rows(new Block[rows * row_blocks_]);
}

void Sweep::add_layer() {
  meter_.tick(graph_.size() * row_blocks_ / 8);
  Rows next = allocate(graph_.size());
  const LayerRows layers{graph_,           done_at_,  row_blocks_, layers_.back().get(),
                         line_rows_.get(), next.get()};
  (use_avx2_ ? advance_with_avx2 : advance_portably)(layers);
  layers_.push_back(std::move(next));
}

}  // namespace mansuba::tour
