#include "walk/set_sieve.hpp"

#include <bit>
#include <cstring>
#include <unordered_map>

#include "base/processor.hpp"

namespace mansuba::walk {
namespace {

using Lanes = SetSieve::Lanes;
using Words = SetSieve::Words;

/// How many regions each stage floods. All sizes but the one that covers the grid are used from
/// both ends.
constexpr std::array<std::size_t, 6> stage_sizes{100, 250, 625, 1560, 3900, 16'000};
constexpr int most_sweeps = 60;

/// The `size` regions nearest to `end`, which becomes region 1. Region 0 is never reached, and pads
/// a link that has fewer than four neighbours.
SetSieve::Stage stage_around(const Regions& regions, Regions::Id end, std::size_t size,
                             Meter& meter) {
  SetSieve::Stage stage;
  std::vector<Regions::Id> order{end};
  std::unordered_map<Regions::Id, std::uint16_t> numbers{{end, 1}};
  for (std::size_t index = 0; index < order.size(); ++index) {
    const Regions::Id region = order[index];
    const SetSieve::Link blank{
        numbers[region], static_cast<std::uint16_t>(regions.code(region)), {}};
    bool is_exit = region != end && region <= Regions::goals;
    std::size_t linked = 0;
    for (const Regions::Id next : regions.neighbours(region)) {
      meter.tick();
      if (order.size() < size && numbers.emplace(next, order.size() + 1).second)
        order.push_back(next);
      const auto number = numbers.find(next);
      is_exit = is_exit || number == numbers.end();
      if (number == numbers.end()) continue;
      if (linked % 4 == 0) stage.links.push_back(blank);
      stage.links.back().neighbours[linked++ % 4] = number->second;
    }
    if (is_exit) stage.exits.push_back(blank.region);
  }
  stage.waiting.reserve(SetSieve::batch_size);
  return stage;
}

[[gnu::always_inline]] inline int count_of(const Words& sets) {
  return std::popcount(sets[0]) + std::popcount(sets[1]) + std::popcount(sets[2]) +
         std::popcount(sets[3]);
}

/// Turns four 64 x 64 matrices of bits about their diagonals, by swapping ever smaller blocks.
[[gnu::always_inline]] inline void transpose(std::array<Lanes, 64>& rows) {
  std::uint64_t mask = 0xFFFFFFFF;
  for (int width = 32; width > 0; width /= 2, mask ^= mask << width) {
    for (int row = 0; row < 64; row = (row + width + 1) & ~width) {
      const Words differing = ((rows[row].words >> width) ^ rows[row + width].words) & mask;
      rows[row].words ^= differing << width;
      rows[row + width].words ^= differing;
    }
  }
}

[[gnu::always_inline]] inline void follow(const SetSieve::Link& link,
                                          const std::array<Lanes, 64>& open, Lanes* reached,
                                          Words& growing) {
  const auto& near = link.neighbours;
  const Words entered = open[link.code].words & ~reached[link.region].words &
                        (reached[near[0]].words | reached[near[1]].words | reached[near[2]].words |
                         reached[near[3]].words);
  reached[link.region].words |= entered;
  growing |= entered;
}

/// Bit `i` of word `w` stands for waiting set `4 * i + w`. A set is thrown out only if a whole
/// sweep adds nothing to its flood, which is then complete, and that flood has met no exit.
[[gnu::always_inline]] inline void flood(const SetSieve::Stage& stage, Lanes* reached,
                                         Lanes& survivors) {
  std::array<Lanes, 64> open;
  std::memcpy(open.data(), stage.waiting.data(), sizeof open);
  transpose(open);
  std::memset(reached, 0, (stage.links.back().region + 1) * sizeof(Lanes));
  reached[1].words = ~Words{};
  for (int sweep = 0; sweep < most_sweeps; ++sweep) {
    Words growing{};
    if (sweep % 2 == 0) {
      for (const SetSieve::Link& link : stage.links) follow(link, open, reached, growing);
    } else {
      for (auto link = stage.links.rbegin(); link != stage.links.rend(); ++link)
        follow(*link, open, reached, growing);
    }
    Words escaped{};
    for (const std::uint16_t exit : stage.exits) escaped |= reached[exit].words;
    survivors.words = escaped | growing;
    if (count_of(growing & ~escaped) <= stage.stragglers) return;
  }
}

void flood_portably(const SetSieve::Stage& stage, Lanes* reached, Lanes& survivors) {
  flood(stage, reached, survivors);
}

#if MANSUBA_X86_64
[[gnu::target("avx2")]]
#endif
void flood_with_avx2(const SetSieve::Stage& stage, Lanes* reached, Lanes& survivors) {
  flood(stage, reached, survivors);
}

}  // namespace

SetSieve::SetSieve(const Regions& regions, Symbols free, std::function<void(Symbols)> keep,
                   Meter& meter)
    : free_(free),
      keep_(std::move(keep)),
      meter_(meter),
      memory_(meter),
      use_avx2_(!meter.budget().portable && has_avx2()) {
  constexpr std::size_t bytes_a_region = sizeof(Lanes) + 8 * sizeof(Link) + 48;
  for (const std::size_t wanted : stage_sizes) {
    const std::size_t size = std::min(wanted, regions.size());
    memory_.grow(size * bytes_a_region);
    reached_.resize(size + 1);
    stages_.push_back(stage_around(regions, Regions::starts, size, meter));
    if (size == regions.size()) break;
    stages_.push_back(stage_around(regions, Regions::goals, size, meter));
  }
  stages_.back().stragglers = 0;
}

void SetSieve::flush() {
  for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
    if (!stages_[stage].waiting.empty()) sift(stage);
  }
}

void SetSieve::sift(std::size_t stage) {
  std::vector<Symbols>& sets = stages_[stage].waiting;
  const std::size_t count = sets.size();
  sets.resize(batch_size);
  if (stage == 0) sifted_ += count;
  Lanes survivors;
  (use_avx2_ ? flood_with_avx2 : flood_portably)(stages_[stage], reached_.data(), survivors);
  meter_.tick(32 + stages_[stage].links.size() / 4);
  for (std::size_t word = 0; word < 4; ++word) {
    for (const int place : Bits(survivors.words[word])) {
      const std::size_t index = 4 * place + word;
      if (index >= count) break;
      stage + 1 < stages_.size() ? add_to(stage + 1, sets[index]) : keep_(sets[index] & ~free_);
    }
  }
  sets.clear();
}

}  // namespace mansuba::walk
