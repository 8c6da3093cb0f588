#include "chess/generate.hpp"

namespace mansuba {
namespace {

using namespace chess;

template <class Cpu>
std::uint64_t count_leaves(const Board& board, int depth) {
  return Cpu::run([&board, depth]() -> std::uint64_t {
    std::uint64_t leaves = 0;
    for (const Move move : legal_moves<Cpu>(board)) {
      const Board next = play(board, move);
      leaves += depth == 2   ? count_moves<Cpu>(next)
                : depth == 1 ? 1
                             : count_leaves<Cpu>(next, depth - 1);
    }
    return leaves;
  });
}

}  // namespace

std::uint64_t Position::perft(int plies, bool portable) const {
  if (plies <= 0) return 1;
  return with_best_cpu(portable, [&]<class Cpu>(Cpu) { return count_leaves<Cpu>(board_, plies); });
}

}  // namespace mansuba
