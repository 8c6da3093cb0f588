#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/meter.hpp"
#include "walk/tariff.hpp"

namespace mansuba::walk {

/// A grid contracted to its regions: connected cells of one priced kind, or of anything free.
/// Whether a set of kinds joins a start to a goal can be read from this alone.
class Regions {
 public:
  using Id = std::uint32_t;

  /// All starts are one region, and so are all goals, as it does not matter which are joined.
  static constexpr Id starts = 0;
  static constexpr Id goals = 1;

  Regions(const Grid& grid, const Tariff& tariff, bool diagonal, Meter& meter);

  [[nodiscard]] std::size_t size() const { return codes_.size(); }
  /// The code of the region's kind, or of any free symbol.
  [[nodiscard]] int code(Id region) const { return codes_[region]; }
  [[nodiscard]] std::span<const Id> neighbours(Id region) const {
    return {neighbours_.data() + first_neighbour_[region],
            neighbours_.data() + first_neighbour_[region + 1]};
  }

 private:
  Reservation memory_;
  std::vector<std::uint8_t> codes_;
  std::vector<Id> first_neighbour_;
  std::vector<Id> neighbours_;
};

}  // namespace mansuba::walk
