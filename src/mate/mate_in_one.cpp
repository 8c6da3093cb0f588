#include "mate/mate_in_one.hpp"

#include <algorithm>

#include "mansuba/mate.hpp"

namespace mansuba::mate {

std::vector<Move> mating_moves(const Position& position) {
  std::vector<Move> mates = chess::with_best_cpu(
      false, [&]<class Cpu>(Cpu) { return list_mates_in_one<Cpu>(chess::board_of(position)); });
  std::sort(mates.begin(), mates.end(), chess::in_uci_order);
  return mates;
}

}  // namespace mansuba::mate
