// Pawns become a queen, a rook, a bishop and a knight.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines allumwandlung(const Play& play) {
  std::array<Moves, 4> by_role;
  for (const Trace* trace : play.clean_traces()) {
    for (std::size_t ply = 0; ply < trace->moves.size(); ++ply) {
      const Role role = trace->moves[ply].promotion;
      if (role != Role::none && play.is_chosen(*trace, ply))
        by_role[static_cast<int>(role) - 2] = trace->moves;
    }
  }
  Lines lines;
  for (const Moves& line : by_role) {
    if (std::find(lines.begin(), lines.end(), line) == lines.end()) lines.push_back(line);
  }
  if (std::find(lines.begin(), lines.end(), Moves{}) == lines.end()) return lines;
  if (!play.key) return {};
  // Black may always choose among all four, so there each must have an answer of its own.
  for (const Defence* first : play.key->variations()) {
    std::vector<const Defence*> promotions = play.key->variations();
    std::erase_if(promotions, [first](const Defence* one) {
      return one->move.from != first->move.from || one->move.to != first->move.to;
    });
    lines = with_different_answers(*play.key, promotions, by_role.size());
    if (!lines.empty()) return lines;
  }
  return {};
}

}  // namespace mansuba::themes
