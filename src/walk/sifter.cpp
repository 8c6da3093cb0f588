#include "walk/sifter.hpp"

#include <bit>
#include <utility>

#include "walk/supersets.hpp"

namespace mansuba::walk {

bool Sifter::are_rare(std::uint64_t sets) const {
  return !sieve_ || sets <= 1000 + sieve_->sifted() / 2000;
}

bool Sifter::takes(std::int64_t toll, Symbols choices) const {
  constexpr int few_choices = 14;
  constexpr int few_to_cover = 17;
  constexpr int few_affordable = 3;
  if (!sieve_ && meter_.spare_bytes() < SetSieve::most_bytes) return false;
  const int count = std::popcount(choices);
  return are_rare(passed_in_vain_) &&
         (count <= few_choices || round_.most_affordable(toll, choices) <= few_affordable ||
          (count <= few_to_cover && can_cover(toll, choices)));
}

std::int64_t Sifter::sift(Symbols paid, std::int64_t toll, Symbols choices) {
  if (!sieve_)
    sieve_.emplace(regions_, round_.tariff.free(), [this](Symbols kinds) { keep(kinds); }, meter_);
  if (can_cover(toll, choices)) return sift_blocks(paid, toll, choices);
  Supersets supersets(round_.tariff, round_.cheapest_first, choices, round_.floor,
                      std::min(round_.limit, best_.ceiling()));
  supersets.for_each(paid, toll, [&sieve = *sieve_](Symbols kinds) { sieve.add(kinds); });
  return supersets.least_past_limit();
}

void Sifter::end_round() {
  if (!sieve_) return;
  sieve_->flush();
  narrow_blocks();
  sieve_->flush();
}

/// Whether the sets that are new in this round are just those that take one number of the choices,
/// and not all of them. That is so where the tolls are much alike.
bool Sifter::can_cover(std::int64_t toll, Symbols choices) const {
  const int size = round_.most_affordable(toll, choices);
  const int count = std::popcount(choices);
  if (size == 0 || size == count || !are_rare(narrowed_blocks_)) return false;
  const auto most_for = [&](int taken) {
    return toll + round_.tariff.total(choices) - round_.least_toll(choices, count - taken);
  };
  return most_for(size - 1) <= round_.floor && most_for(size) <= round_.limit;
}

/// Sifts blocks with one kind too many, of which about a fifth as many hold every set. Sound
/// because a set within a block joins the ends only if the block does.
std::int64_t Sifter::sift_blocks(Symbols paid, std::int64_t toll, Symbols choices) {
  const int size = round_.most_affordable(toll, choices);
  std::array<Symbols, Coverings::most_points> kinds{};
  int count = 0;
  for (const int kind : Bits(choices)) kinds[count++] = bit(kind);
  Symbols last = 0;
  for (const Symbols block : coverings_.blocks(count, size)) {
    for (const int point : Bits(block ^ std::exchange(last, block))) paid ^= kinds[point];
    sieve_->add(paid);
  }
  narrow_blocks();
  return toll + round_.least_toll(choices, size + 1);
}

/// Gives the sieve the sets within each block that has passed it.
void Sifter::narrow_blocks() {
  for (; !passed_blocks_.empty(); ++narrowed_blocks_) {
    const Symbols block = passed_blocks_.back();
    passed_blocks_.pop_back();
    const std::int64_t excess = round_.tariff.total(block) - round_.limit;
    for (const int kind : Bits(block)) {
      if (round_.tariff.toll(kind) >= excess) sieve_->add(block ^ bit(kind));
    }
  }
}

/// Only a block costs more than the limit. It waits, since the sieve is in the middle of a batch.
void Sifter::keep(Symbols kinds) {
  const std::int64_t toll = round_.tariff.total(kinds);
  if (toll > round_.limit) return passed_blocks_.push_back(kinds);
  if (toll <= best_.ceiling() && !best_.offer(kinds)) ++passed_in_vain_;
}

}  // namespace mansuba::walk
