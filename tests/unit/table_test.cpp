#include "search/table.hpp"

#include <thread>

#include "unit/support.hpp"

namespace mansuba::test {
namespace {

search::Key key_number(std::uint64_t number) {
  chess::PackedMen men;
  men.planes = {number, ~number, 0, 1};
  return {men, 0};
}

int length_for(std::uint64_t number) { return static_cast<int>(1 + number % 200); }

/// How many of the first `count` keys it has. Any that it has must be right.
std::uint64_t count_kept(search::Table& table, std::uint64_t count) {
  std::uint64_t kept = 0;
  for (std::uint64_t number = 0; number < count; ++number) {
    const int found = table.find(key_number(number)).fails_within;
    EXPECT_TRUE(found == 0 || found == length_for(number)) << number;
    kept += found != 0 ? 1 : 0;
  }
  return kept;
}

TEST(Table, KeepsMostEntriesWhileThreadsMakeItGrow) {
  constexpr std::uint64_t count = 200'000;
  for (const std::size_t megabytes : {3, 64}) {
    search::Table table(megabytes << 20);
    table.share();
    std::vector<std::thread> threads;
    threads.reserve(4);
    for (std::uint64_t first = 0; first < 4; ++first) {
      threads.emplace_back([&table, first] {
        for (std::uint64_t number = first; number < count; number += 4)
          table.record(key_number(number), search::Bounds::failure(length_for(number)));
      });
    }
    for (std::thread& thread : threads) thread.join();
    // A thread that is descheduled while it splits buckets leaves the others a small table.
    EXPECT_GT(count_kept(table, count), count / 20);
  }
}

TEST(Table, ForgetsEverythingWhenCleared) {
  search::Table table(1 << 20);
  for (std::uint64_t number = 0; number < 5000; ++number)
    table.record(key_number(number), search::Bounds::failure(length_for(number)));
  EXPECT_GT(count_kept(table, 5000), 4000U);
  table.clear();
  for (std::uint64_t number = 5000; number < 10'000; ++number)
    table.record(key_number(number), search::Bounds::failure(length_for(number)));
  EXPECT_EQ(count_kept(table, 5000), 0U);
}

}  // namespace
}  // namespace mansuba::test
