#include "help/visits.hpp"

namespace mansuba::help {

Visits::Visits(std::size_t most_bytes, bool is_shared)
    : is_shared_(is_shared),
      parts_(is_shared ? 256 : 1),
      // A part that grows has its old copy too, of half the size.
      most_entries_(most_bytes / sizeof(Entry) * 2 / 3 / parts_.size()) {}

void Visits::start_batch() {
  const std::size_t first_size = is_shared_ ? 2 : 128;
  // When the number comes round again, old entries must not pass for new ones.
  const bool wraps = ++batch_ == 0;
  if (wraps) batch_ = 1;
  for (Part& part : parts_) {
    if (wraps || part.entries.empty()) part.entries.assign(first_size, {});
    part.mask = first_size - 1;
    part.recorded = 0;
  }
}

void Visits::record(const Place& place, Visit visit) {
  const std::uint64_t hash = place.hash;
  Part& part = part_for(hash);
  const search::SpinLock lock(part.locked, is_shared_);
  if (++part.recorded > part.mask && 2 * (part.mask + 1) <= most_entries_) grow(part);
  const auto worth = [&](const Entry& entry) {
    if (entry.batch != batch_) return -1;
    if (entry.place.hash == hash) return -2;
    return entry.visit.has_solution ? 255 : int{entry.visit.fails_within};
  };
  Entry& first = part.entries[hash & part.mask];
  Entry& second = part.entries[(hash & part.mask) ^ 1];
  (worth(first) <= worth(second) ? first : second) = {batch_, visit, place};
}

void Visits::grow(Part& part) const {
  const std::size_t size = part.mask + 1;
  if (part.entries.size() < 2 * size) part.entries.resize(2 * size);
  for (std::size_t index = 0; index < size; ++index) {
    Entry& entry = part.entries[index];
    if (entry.batch != batch_ || (entry.place.hash & size) == 0) continue;
    part.entries[index + size] = entry;
    entry.batch = 0;
  }
  part.mask = 2 * size - 1;
}

}  // namespace mansuba::help
