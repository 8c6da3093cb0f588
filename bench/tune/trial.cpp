// Times searches under changed weights, for bench/run tune.
// Each line of input is "KIND MOST_NODES FEN MOVES", then "NAME COLUMN CHANGE" for each weight.
// KIND is self or first. The reply is the microseconds of processor time, and 1 if it finished.
#include <ctime>
#include <iostream>
#include <span>

#include "mansuba/notation.hpp"
#include "mansuba/text.hpp"
#include "mate/solver.hpp"
#include "search/weight.hpp"
#include "self/searcher.hpp"

// NOLINTNEXTLINE(*-avoid-non-const-global-variables)
decltype(mansuba::search::Weight::changes) mansuba::search::Weight::changes{};

namespace {

using namespace mansuba;

bool finishes(std::string_view kind, std::uint64_t most_nodes, const Position& position,
              int moves) {
  const Budget budget;
  if (kind == "self") {
    search::Shared shared(budget.memory_bytes, nullptr);
    const auto worker = self::searcher_for({.play = problem::Play::self})(shared, nullptr, false);
    return worker->node_limit
        .within(most_nodes,
                [&] {
                  return static_cast<search::Searcher&>(*worker).wins(chess::board_of(position),
                                                                      moves);
                })
        .has_value();
  }
  mate::Solver solver(budget);
  solver.allow_nodes(most_nodes);
  return !solver.solve(position, {.max_moves = moves, .first = true}).shortage;
}

}  // namespace

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const std::vector<std::string_view> fields = split_words(line);
    for (std::size_t at = 7; at + 2 < fields.size(); at += 3)
      search::Weight::changes[search::Weight(fields[at], {}).slot].at(
          *parse_integer(fields[at + 1])) = static_cast<int>(*parse_integer(fields[at + 2]));
    const Position position = parse_fen(join(std::span(fields).subspan(2, 4), " "));
    const std::clock_t start = std::clock();
    const bool is_done = finishes(fields[0], *parse_integer(fields[1]), position,
                                  static_cast<int>(*parse_integer(fields[6])));
    std::cout << (std::clock() - start) * 1'000'000 / CLOCKS_PER_SEC << ' ' << is_done << '\n'
              << std::flush;
  }
}
