#include "mansuba/model.hpp"

namespace mansuba {

std::optional<int> ChessPuzzle::stated_mate() const {
  if (claims.mated_in || claims.neither_mates) return -claims.mated_in.value_or(0);
  if (!has_stipulation() || !is_direct_mate(problem.stipulation)) return std::nullopt;
  return (problem.stipulation.plies + 1) / 2;
}

bool ChessPuzzle::is_plain_mate() const {
  return is_direct_mate(problem.stipulation) && problem.twins.empty() &&
         problem.roles.size() == 1 && !is_half_duplex && !problem.after_key &&
         !(is_listed && has_stipulation());
}

}  // namespace mansuba
