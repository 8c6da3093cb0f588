// Usage: pruning [COUNT [SEED]]
// Solves COUNT positions that have solutions with the pruning rules of help and self play and
// without them, and says how often each feature occurred in the line that a position was made from.
#include <iostream>
#include <map>

#include "chess/legality.hpp"
#include "chess/steps.hpp"
#include "mansuba/problem.hpp"
#include "mansuba/text.hpp"
#include "naive/played_back.hpp"
#include "naive/pruning_checks.hpp"

namespace {

using namespace mansuba;
using namespace mansuba::chess;

struct Family {
  const char* stipulation;
  int most_men;
  /// The slower the search without pruning, the smaller.
  int share;
  /// For long self play: the shorter play that the position is made from, since a random long line
  /// is hardly ever forced. Its net of mates then gives long solutions too.
  const char* made_from = nullptr;
};

constexpr std::array<Family, 29> families{{
    {"h#0.5", 20, 4},     {"h#1", 22, 12},    {"h#1.5", 18, 24},    {"h#2", 13, 24},
    {"h#2.5", 7, 8},      {"h#3", 6, 5},      {"h#3.5", 4, 1},      {"h=1", 12, 4},
    {"h=1.5", 10, 12},    {"h=2", 7, 5},      {"h=2.5", 3, 1},      {"ser-#3", 12, 16},
    {"ser-#5", 5, 4},     {"ser-=3", 8, 8},   {"ser-h#3", 14, 20},  {"ser-h#5", 6, 4},
    {"ser-h=3", 8, 6},    {"ser-s#2", 9, 20}, {"ser-s#3", 5, 4},    {"s#1", 12, 150},
    {"s#2", 10, 120},     {"s#3", 6, 6},      {"r#1", 14, 10},      {"r#2", 9, 8},
    {"h#4", 4, 1},        {"h#5", 3, 1},      {"s#4", 4, 2, "s#2"}, {"s#5", 3, 1, "s#2"},
    {"r#4", 4, 1, "r#2"},
}};

/// Most positions with a short solution have thousands, which take long to list and test little.
bool is_worth_solving(Random& random, const Position& position,
                      const problem::Stipulation& stipulation) {
  if (is_forced(stipulation)) return true;
  problem::Stipulation shorter = stipulation;
  shorter.plies -= plies_per_move(stipulation);
  const auto solve_in_little_memory = [&](const problem::Stipulation& asked) {
    return naive::solve_with(problem::Pruning::off(), position, asked, {.limit = 0},
                             {.memory_bytes = 512 << 10});
  };
  if (shorter.plies < fewest_plies(stipulation)) return true;
  const problem::Solution quick = solve_in_little_memory(shorter);
  if (quick.status == Status::none) return true;
  return quick.count <= 3 && quick.status == Status::solved && random.percent(25);
}

using Tally = std::map<std::string, std::int64_t>;

void count_features(Board board, const std::vector<Move>& line, Tally& tally) {
  const Color mover_at_start = board.turn;
  for (const Move move : line) {
    board = ready_for(board, move);
    tally["castling"] += is_castling(board, move) ? 1 : 0;
    tally["en passant"] += is_en_passant(board, move) ? 1 : 0;
    tally[board.turn == mover_at_start ? "captures by the first side"
                                       : "captures by the second side"] +=
        is_capture(board, move) ? 1 : 0;
    for (const Role role : promotion_roles)
      tally[concat("promotions to ", role_letter(role))] += move.promotion == role ? 1 : 0;
    board = play(board, move);
  }
  const Bitboard checkers = checkers_of<Portable>(board, board.turn);
  tally["battery mates"] += (checkers & ~bit(line.back().to)) != 0 ? 1 : 0;
  tally["double checks"] += has_several(checkers) ? 1 : 0;
  const Bitboard pinned = lone_blockers(board, king_square(board, board.turn), enemy_men(board));
  tally["endings with a pin"] += (pinned & own_men(board)) != 0 ? 1 : 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::int64_t count = argc > 1 ? parse_integer(argv[1]).value_or(0) : 100'000;
  Random random(argc > 2 ? parse_integer(argv[2]).value_or(1) : 1);
  std::vector<Family> draws;
  for (const Family& family : families) draws.insert(draws.end(), family.share, family);
  Tally tally;
  int faults = 0;
  for (std::int64_t solved = 0; solved < count;) {
    const Family family = random.pick(draws);
    const problem::Stipulation stipulation = problem::parse_stipulation(family.stipulation);
    const auto [position, line] = naive::played_back(
        random,
        family.made_from != nullptr ? problem::parse_stipulation(family.made_from) : stipulation,
        random.between(3, family.most_men));
    if (!is_worth_solving(random, position, stipulation)) continue;
    const naive::PruningCheck check = naive::check_pruning(position, family.stipulation);
    if (!check.fault.empty()) std::cout << ++faults << ". Wrong: " << check.fault << '\n';
    ++tally[check.has_solution ? family.stipulation : "others with no solution"];
    if (!check.has_solution) continue;
    count_features(board_of(position), line, tally);
    ++solved;
  }
  for (const auto& [name, times] : tally) std::cout << times << ' ' << name << '\n';
  std::cout << faults << " differences\n";
  return faults == 0 && count > 0 ? 0 : 1;
}
