#pragma once

#include "walk/best_walk.hpp"
#include "walk/coverings.hpp"
#include "walk/round.hpp"
#include "walk/set_sieve.hpp"

namespace mansuba::walk {

/// Searches small branches by putting all their sets through a sieve. A branch is the sets that
/// hold some paid kinds, of so much toll, and otherwise only some of `choices`.
class Sifter {
 public:
  Sifter(const Regions& regions, const Round& round, BestWalk& best, Meter& meter)
      : regions_(regions), round_(round), best_(best), meter_(meter) {}

  /// Whether the branch has few kinds to choose from, or toll left for few. Each set that passes
  /// the sieve in vain costs a path search, so it takes no more once that is common, as where the
  /// obstacles lie far from both ends.
  [[nodiscard]] bool takes(std::int64_t toll, Symbols choices) const;
  /// Returns a toll that no set undercuts which was left out for its cost.
  std::int64_t sift(Symbols paid, std::int64_t toll, Symbols choices);
  /// Only after this has every set of the round been offered.
  void end_round();

 private:
  [[nodiscard]] bool are_rare(std::uint64_t sets) const;
  [[nodiscard]] bool can_cover(std::int64_t toll, Symbols choices) const;
  std::int64_t sift_blocks(Symbols paid, std::int64_t toll, Symbols choices);
  void narrow_blocks();
  void keep(Symbols kinds);

  const Regions& regions_;
  const Round& round_;
  BestWalk& best_;
  Meter& meter_;
  std::optional<SetSieve> sieve_;
  Coverings coverings_;
  std::vector<Symbols> passed_blocks_;
  std::uint64_t narrowed_blocks_ = 0;
  std::uint64_t passed_in_vain_ = 0;
};

}  // namespace mansuba::walk
