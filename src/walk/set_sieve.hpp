#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "walk/regions.hpp"

namespace mansuba::walk {

/// Throws out sets of kinds that shut a start or a goal in, 256 sets at a time: in a flood of the
/// regions near an end, each region has one bit for each set. Most sets fail close to an end, so
/// the floods come in stages of growing size, and each stage gets a full batch of survivors.
class SetSieve {
 public:
  static constexpr std::size_t batch_size = 256;
  static constexpr std::size_t most_bytes = std::size_t{5} << 20;
  using Words = std::uint64_t __attribute__((vector_size(batch_size / 8)));
  struct alignas(sizeof(Words)) Lanes {
    Words words;
  };

  /// A region is reached if it is open and a neighbour is reached. One with many neighbours has
  /// several links. Regions are numbered by their steps from the end, from 1.
  struct Link {
    std::uint16_t region;
    std::uint16_t code;
    std::array<std::uint16_t, 4> neighbours;
  };

  /// The regions nearest to one end.
  struct Stage {
    std::vector<Link> links;
    /// The other end, and the regions that border on those left out. Every walk meets one.
    std::vector<std::uint16_t> exits;
    std::vector<Symbols> waiting;
    /// A stage ends with up to this many floods unfinished. Their sets go on to the next stage.
    int stragglers = 10;
  };

  /// `keep` gets every set that joins the ends, and some that do not.
  SetSieve(const Regions& regions, Symbols free, std::function<void(Symbols)> keep, Meter& meter);

  void add(Symbols kinds) { add_to(0, kinds); }
  /// Sifts the sets that wait for a full batch.
  void flush();
  [[nodiscard]] std::uint64_t sifted() const { return sifted_; }

 private:
  void add_to(std::size_t stage, Symbols kinds) {
    stages_[stage].waiting.push_back(kinds | free_);
    if (stages_[stage].waiting.size() == batch_size) sift(stage);
  }
  void sift(std::size_t stage);

  Symbols free_;
  std::function<void(Symbols)> keep_;
  Meter& meter_;
  Reservation memory_;
  bool use_avx2_;
  std::uint64_t sifted_ = 0;
  std::vector<Stage> stages_;
  std::vector<Lanes> reached_;
};

}  // namespace mansuba::walk
