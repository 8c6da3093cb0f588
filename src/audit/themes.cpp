// What the solution of a part shows.
#include "themes/themes.hpp"

#include <algorithm>

#include "audit/examine.hpp"

namespace mansuba::audit {

std::vector<ShownTheme> find_themes(const Examination& work) {
  constexpr std::size_t most_keys = 12;
  const ChessAnswer& answer = work.answer;
  const problem::Solution& solution = answer.solution;
  problem::Stipulation stipulation = answer.part.stipulation;
  if (!answer.part.position || solution.count == 0 || answer.options.after_key ||
      stipulation.goal == problem::Goal::any)
    return {};
  const chess::Board start = chess::board_of(
      is_proof_game(stipulation) ? Position(start_of(answer.part)) : *answer.part.position);
  if (!is_forced(stipulation)) return themes_of(themes::plays_of(start, stipulation, solution, {}));
  if (answer.options.shortest) stipulation.plies = solution.plies;
  problem::Solution drawn;
  drawn.count = solution.count;
  drawn.plies = solution.plies;
  drawn.keys = solution.keys;
  // A cook is no part of what a problem shows.
  for (const problem::Line& cook : answer.cooks.value_or(std::vector<problem::Line>{})) {
    if (drawn.keys.size() > 1) std::erase(drawn.keys, cook.front().move);
  }
  drawn.keys.resize(std::min(drawn.keys.size(), most_keys));
  if (!answer.options.first) work.search.draw(drawn, themes::options_for(stipulation));
  drawn.keys = solution.keys;
  return themes_of(themes::plays_of(start, stipulation, drawn, solution.main_line));
}

}  // namespace mansuba::audit
