#include "search/table.hpp"

namespace mansuba::search {

void Table::clear() {
  // The other buckets are cleared as the table grows into them.
  const std::size_t count = std::min<std::size_t>(count_, first_buckets);
  for (std::size_t index = 0; index < count; ++index) bucket_at(index).tags = {};
  count_ = count;
  records_ = 0;
}

void Table::reserve(std::size_t entries) {
  while (count_ < std::min(8 * entries, most_buckets_)) {
    const std::size_t before = count_;
    grow();
    if (count_ == before) return;
  }
}

void Table::record(const Key& key, Bounds bounds) {
  if (log_ != nullptr) log_->add(key, bounds);
  make_room(key.hash);
  Bucket* const bucket = bucket_for(key.hash);
  if (bucket == nullptr) return;  // another thread is making the first buckets
  const SpinLock lock(bucket->locked, is_shared_);
  Entry* entry = entry_for(*bucket, key);
  if (entry == nullptr) return insert(*bucket, key, bounds);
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
    return bucket.tags[way] == 0 ? -1 : bucket.entries[way].bounds.worth();
  };
  int cheapest = 0;
  for (int way = 1; way < ways; ++way) {
    if (worth(way) < worth(cheapest)) cheapest = way;
  }
  bucket.tags[cheapest] = tag_of(key.hash);
  bucket.entries[cheapest] = {key.men, key.rights, bounds};
}

/// Only a sample of the records is counted, or all threads would contend for the counter.
void Table::make_room(std::uint64_t hash) {
  const std::size_t count = count_.load(std::memory_order_relaxed);
  const std::size_t sample = std::bit_floor(count / 16 | 1);
  if ((hash >> 36 & (sample - 1)) != 0 || count == most_buckets_) return;
  if (records_.fetch_add(sample, std::memory_order_relaxed) < count + count / 2) return;
  if (is_growing_.exchange(true)) return;
  if (count_ == count) grow();
  is_growing_ = false;
  if (count_ == 0) throw std::bad_alloc();
}

void Table::grow() {
  const std::size_t old_count = count_;
  const std::size_t count = std::clamp(2 * old_count, first_buckets, most_buckets_);
  Pages& segment = segments_[segment_of(old_count)];
  // The first few buckets are always granted, since the search cannot do without.
  if (segment.data() == nullptr)
    segment = Pages::try_allocate((count - old_count) * sizeof(Bucket),
                                  old_count == 0 ? nullptr : memory_);
  if (segment.data() == nullptr) {
    records_ = 0;  // it tries again later
    return;
  }
  for (std::size_t index = 0; index < std::min(old_count, count - old_count); ++index) {
    split(index, old_count + index);
    if (index % 256 == 255) count_.store(old_count + index + 1, std::memory_order_release);
  }
  count_.store(count, std::memory_order_release);
}

/// No other thread can see the new bucket yet.
void Table::split(std::size_t old_index, std::size_t new_index) {
  Bucket& from = bucket_at(old_index);
  Bucket& to = bucket_at(new_index);
  const SpinLock lock(from.locked, is_shared_);
  for (int way = 0; way < ways; ++way) {
    const Entry& entry = to.entries[way] = from.entries[way];
    const bool moves = (entry.men.hash(entry.rights) & (new_index - old_index)) != 0;
    to.tags[way] = moves ? from.tags[way] : 0;
    from.tags[way] ^= to.tags[way];
  }
}

}  // namespace mansuba::search
