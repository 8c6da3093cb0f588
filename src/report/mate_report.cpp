#include "chess/names.hpp"
#include "mansuba/notation.hpp"
#include "report/board_text.hpp"
#include "report/json.hpp"
#include "report/report.hpp"

namespace mansuba::report {

std::string mate_text(const puzzle::MateTask& task, const std::vector<Move>& mates,
                      const Style& style) {
  const Setup setup = task.position.setup();
  const std::string board = draw_board(8, 8, style, [&](tour::Square square) {
    const int index = 8 * square.rank + square.file;
    const char letter =
        setup.men[index].role == Role::none ? '.' : chess::piece_letter(setup.men[index]);
    if (!mates.empty() && mates[0].from == index)
      return style.solution(fmt::format("({})", letter));
    if (!mates.empty() && mates[0].to == index) return style.solution(fmt::format("[{}]", letter));
    return fmt::format(" {} ", letter);
  });
  if (mates.empty()) return board + "No mate in 1.\n";
  return board +
         "Mate in 1: " + join(mates, ", ", [&](Move move) { return to_san(task.position, move); }) +
         '\n';
}

std::string mate_json(const puzzle::Origin& origin, const std::vector<Move>& mates) {
  Json json = start_json(origin, mates.empty() ? Status::none : Status::solved, std::nullopt);
  if (mates.empty()) return dump(json);
  json["moves"] = 1;
  for (const Move move : mates) json["keys"].push_back(to_uci(move));
  json["solution"] = {to_uci(mates[0])};
  return dump(json);
}

}  // namespace mansuba::report
