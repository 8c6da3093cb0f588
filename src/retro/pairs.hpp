#pragma once

#include "retro/pair_table.hpp"
#include "search/searcher.hpp"

namespace mansuba::retro {

/// Which men get in each other's way. It sweeps the routes both ways, drops the links that cannot
/// be made, and starts again while that gains much. This refutes nearly every strategy that has no
/// game, and shows the search of the others its dead ends long before it gets to them.
class Pairs {
 public:
  enum class Outcome : std::uint8_t { refuted, found, too_large };

  Pairs(std::size_t most_bytes, bool heeds_checks)
      : most_bytes_(most_bytes), heeds_checks_(heeds_checks) {}

  Outcome find(Routes& routes, search::NodeLimit& node_limit);
  /// Once they are found: the pairs from which the diagram may be reached, by the spare moves left.
  [[nodiscard]] const PairTable& table() const { return backwards_; }

 private:
  std::size_t most_bytes_;
  bool heeds_checks_;
  PairTable forwards_;
  PairTable backwards_;
};

}  // namespace mansuba::retro
