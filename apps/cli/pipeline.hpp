#pragma once

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <cstddef>
#include <mutex>
#include <vector>

namespace mansuba::cli {

/// Calls `read(item)` until it returns false, `work(item)` on several threads, and `write(item)` in
/// the order of reading. At most `in_flight` items exist, so memory does not grow with the input.
///
/// oneTBB already keeps the stages apart, so no lock here is ever contended. They show that order
/// to ThreadSanitizer, which cannot see into the library.
template <class Item, class Read, class Work, class Write>
void run_pipeline(std::size_t threads, std::size_t in_flight, Read read, Work work, Write write) {
  struct Slot {
    std::mutex mutex;
    Item item;
  };
  std::vector<Slot> slots(in_flight);
  std::mutex reading;
  std::mutex writing;
  std::size_t started = 0;

  const auto first = [&](tbb::flow_control& flow) {
    const std::lock_guard stage(reading);
    Slot* slot = &slots[started++ % in_flight];
    const std::lock_guard lock(slot->mutex);
    if (!read(slot->item)) flow.stop();
    return slot;
  };
  const auto middle = [&](Slot* slot) {
    const std::lock_guard lock(slot->mutex);
    work(slot->item);
    return slot;
  };
  const auto last = [&](Slot* slot) {
    const std::lock_guard stage(writing);
    const std::lock_guard lock(slot->mutex);
    write(slot->item);
    slot->item = {};
  };
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(static_cast<int>(threads)).execute([&] {
    tbb::parallel_pipeline(
        in_flight, tbb::make_filter<void, Slot*>(tbb::filter_mode::serial_in_order, first) &
                       tbb::make_filter<Slot*, Slot*>(tbb::filter_mode::parallel, middle) &
                       tbb::make_filter<Slot*, void>(tbb::filter_mode::serial_in_order, last));
  });
  const std::scoped_lock both(reading, writing);
}

}  // namespace mansuba::cli
