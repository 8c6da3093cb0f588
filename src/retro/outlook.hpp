#pragma once

#include "retro/captures.hpp"
#include "retro/pairs.hpp"

namespace mansuba::retro {

/// What the pairs of an open strategy say of all the strategies that complete it. Its routes leave
/// out the missing men, so whatever those do comes on top of the moves that the others must lose.
class Outlook {
 public:
  /// One that rules nothing out.
  Outlook() { ranges_.fill(chess::all_squares); }
  Outlook(const Strategy& open, const Routes& routes, const PairTable& pairs, Terrain& terrain);

  [[nodiscard]] const CaptureChooser::Ranges& ranges() const { return ranges_; }
  [[nodiscard]] bool allows(const std::array<Cost, all_men>& costs) const;

 private:
  CaptureChooser::Ranges ranges_{};
  Men missing_ = 0;
  /// For each number of moves that White's missing men may make, the most that Black's may.
  std::vector<int> most_moves_;
};

}  // namespace mansuba::retro
