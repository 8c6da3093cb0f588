#include "search/table.hpp"

#include <algorithm>

#include "search/spin_lock.hpp"

namespace mansuba::search {
namespace {

std::uint16_t tag_of(std::uint64_t hash) { return static_cast<std::uint16_t>(hash >> 32) | 1; }

/// Roughly the logarithm of the work that proving the bounds took.
int worth_of(Bounds bounds) {
  return std::max<int>(bounds.fails_within,
                       bounds.mates_within == Bounds::unknown ? 0 : bounds.mates_within);
}

}  // namespace

void Table::share() { is_shared_ = true; }

Table::Bucket& Table::bucket_for(const Part& part, std::uint64_t hash) {
  const std::uint64_t index =
      (hash & 0xFFFFFFFF) * part.count.load(std::memory_order_relaxed) >> 32;
  return part.buckets.load(std::memory_order_relaxed)[index];
}

Table::Entry* Table::entry_for(Bucket& bucket, const Key& key) {
  for (int way = 0; way < ways; ++way) {
    Entry& entry = bucket.entries[way];
    if (bucket.tags[way] == tag_of(key.hash) && entry.men == key.men && entry.rights == key.rights)
      return &entry;
  }
  return nullptr;
}

void Table::prefetch(const Key& key) const {
  // While another thread grows the part this address may be stale, which a prefetch does not mind.
  const Part& part = parts_[key.hash >> (64 - part_bits)];
  const auto start = reinterpret_cast<std::uintptr_t>(part.buckets.load(std::memory_order_relaxed));
  const std::uint64_t index =
      (key.hash & 0xFFFFFFFF) * part.count.load(std::memory_order_relaxed) >> 32;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __builtin_prefetch(reinterpret_cast<const void*>(start + index * sizeof(Bucket)));
}

Bounds Table::find(const Key& key) {
  Part& part = part_for(key);
  const SpinLock lock(part.locked, is_shared_);
  if (part.count.load(std::memory_order_relaxed) == 0) return {};
  const Entry* entry = entry_for(bucket_for(part, key.hash), key);
  return entry == nullptr ? Bounds{} : entry->bounds;
}

void Table::record(const Key& key, Bounds bounds) {
  Part& part = part_for(key);
  const SpinLock lock(part.locked, is_shared_);
  if (2 * part.insertions >= 3 * part.count.load(std::memory_order_relaxed)) grow(part);
  Bucket& bucket = bucket_for(part, key.hash);
  Entry* entry = entry_for(bucket, key);
  if (entry == nullptr) {
    insert(bucket, key, bounds);
    ++part.insertions;
    return;
  }
  Bounds& known = entry->bounds;
  if (bounds.mates_within < known.mates_within ||
      (known.mates_within == Bounds::unknown && bounds.move != chess::no_move)) {
    known.move = bounds.move;
  }
  known.fails_within = std::max(known.fails_within, bounds.fails_within);
  known.mates_within = std::min(known.mates_within, bounds.mates_within);
}

void Table::insert(Bucket& bucket, const Key& key, Bounds bounds) {
  const auto worth = [&bucket](int way) {
    return bucket.tags[way] == 0 ? -1 : worth_of(bucket.entries[way].bounds);
  };
  int cheapest = 0;
  for (int way = 1; way < ways; ++way) {
    if (worth(way) < worth(cheapest)) cheapest = way;
  }
  bucket.tags[cheapest] = tag_of(key.hash);
  bucket.entries[cheapest] = {key.men, key.rights, bounds};
}

void Table::grow(Part& part) const {
  // Two shares are left over for the old copies of parts that are growing.
  const std::size_t most =
      std::clamp<std::size_t>(max_bytes_ / (parts_.size() + 2) / sizeof(Bucket), 1, 0xFFFFFFFF);
  const std::size_t old_count = part.count;
  const std::size_t count = old_count == 0         ? std::min<std::size_t>(most, 4)
                            : old_count * 3 > most ? most
                                                   : 2 * old_count;
  // The first few buckets are always granted, since the search cannot do without.
  MemoryPool* const memory = old_count == 0 ? nullptr : memory_;
  Pages pages = count > old_count ? Pages::try_allocate(count * sizeof(Bucket), memory) : Pages();
  if (pages.data() == nullptr) {
    if (old_count == 0) throw std::bad_alloc();
    part.insertions = 0;
    return;
  }
  const Bucket* old_buckets = part.buckets;
  std::swap(part.pages, pages);
  part.buckets = static_cast<Bucket*>(part.pages.data());
  part.count = count;
  for (const Bucket* bucket = old_buckets; bucket != old_buckets + old_count; ++bucket) {
    for (int way = 0; way < ways && bucket->tags[way] != 0; ++way) {
      const Entry& entry = bucket->entries[way];
      const Key key(entry.men, entry.rights);
      insert(bucket_for(part, key.hash), key, entry.bounds);
    }
  }
}

}  // namespace mansuba::search
