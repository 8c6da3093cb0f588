#include "endgame/tablebase.hpp"

#include <chrono>
#include <thread>

#include "endgame/exits.hpp"
#include "endgame/retrograde.hpp"

namespace mansuba::endgame {

std::shared_ptr<const Table> Tablebase::find(const Ending& ending) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(ending);
  if (found == entries_.end()) return nullptr;
  found->second.last_use = ++uses_;
  return found->second.table;
}

std::shared_ptr<const Table> Tablebase::get(const Ending& ending, Meter& meter) {
  std::unique_lock computing(ending.men() == most_men ? computing_large_ : computing_small_,
                             std::defer_lock);
  while (true) {
    if (std::shared_ptr<const Table> table = find(ending)) return table;
    if (computing.owns_lock()) break;
    if (computing.try_lock()) continue;
    // A thread that waits must still notice that its time is up.
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    meter.check();
  }
  std::shared_ptr<const Table> table = compute(ending, meter);
  const std::lock_guard lock(mutex_);
  entries_.emplace(ending, Entry{table, ++uses_});
  return table;
}

std::shared_ptr<const Table> Tablebase::compute(const Ending& ending, Meter& meter) {
  Table table{ending, {ending.rows(), &pool_}, {ending.rows(), &pool_}};
  TableReader others([&](const Ending& other) { return get(other, meter); });
  evaluate_exits(table, others, meter);
  others.release();
  solve_backwards(table, pool_, meter);
  if (ending.piece_count() == most_men - 2) table.white_to_move = {};
  return std::make_shared<const Table>(std::move(table));
}

bool Tablebase::drop_one() {
  const std::lock_guard lock(mutex_);
  auto oldest = entries_.end();
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    const bool is_older =
        oldest == entries_.end() || entry->second.last_use < oldest->second.last_use;
    if (is_older && entry->second.table.use_count() == 1) oldest = entry;
  }
  if (oldest == entries_.end()) return false;
  entries_.erase(oldest);
  return true;
}

}  // namespace mansuba::endgame
