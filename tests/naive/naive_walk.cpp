#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "naive/naive_routes.hpp"

namespace naive {
namespace {

struct Walker {
  int row;
  int column;
  std::string paid;  // sorted
  std::int64_t toll;
  int parent;
  std::size_t moves;
};

/// Starts and steps are taken in order, so the list is sorted by length and then by cells.
std::vector<Walker> all_walkers(const std::vector<std::string>& rows,
                                const std::vector<std::int64_t>& tolls, std::int64_t lives,
                                bool diagonal) {
  const int height = static_cast<int>(rows.size());
  const int width = static_cast<int>(rows[0].size());
  std::vector<Walker> walkers;
  std::set<std::tuple<int, int, std::string>> seen;
  const auto enter = [&](Walker walker) {
    if (walker.row < 0 || walker.row >= height || walker.column < 0 || walker.column >= width)
      return;
    const char symbol = rows[walker.row][walker.column];
    if (walker.paid.find(symbol) == std::string::npos && tolls[symbol] > 0) {
      walker.toll += tolls[symbol];
      walker.paid.insert(std::lower_bound(walker.paid.begin(), walker.paid.end(), symbol), symbol);
    }
    if (symbol != '#' && walker.toll < lives &&
        seen.emplace(walker.row, walker.column, walker.paid).second)
      walkers.push_back(walker);
  };
  for (int cell = 0; cell < height * width; ++cell) {
    if (rows[cell / width][cell % width] == 'K') enter({cell / width, cell % width, "", 0, -1, 0});
  }
  for (int head = 0; head < static_cast<int>(walkers.size()); ++head) {
    for (int step = 0; step < 9; ++step) {
      const Walker& from = walkers[head];
      if (diagonal || step % 2 == 1)
        enter({from.row + step / 3 - 1, from.column + step % 3 - 1, from.paid, from.toll, head,
               from.moves + 1});
    }
  }
  return walkers;
}

}  // namespace

NaiveWalk naive_walk(const std::vector<std::string>& rows, const std::vector<std::int64_t>& tolls,
                     std::int64_t lives, bool diagonal) {
  const std::vector<Walker> walkers = all_walkers(rows, tolls, lives, diagonal);
  std::map<std::int64_t, int> first_by_toll;
  for (int i = 0; i < static_cast<int>(walkers.size()); ++i) {
    if (rows[walkers[i].row][walkers[i].column] == 'Q') first_by_toll.emplace(walkers[i].toll, i);
  }
  NaiveWalk answer;
  for (const auto& [toll, last] : first_by_toll) {
    if (answer.tradeoffs.empty() || walkers[last].moves < answer.tradeoffs.back().second)
      answer.tradeoffs.emplace_back(toll, walkers[last].moves);
  }
  for (int at = first_by_toll.empty() ? -1 : first_by_toll.begin()->second; at >= 0;
       at = walkers[at].parent) {
    answer.path.insert(answer.path.begin(), {walkers[at].row, walkers[at].column});
  }
  return answer;
}

}  // namespace naive
