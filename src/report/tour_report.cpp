#include "report/board_text.hpp"
#include "report/json.hpp"
#include "report/report.hpp"
#include "tour/squares.hpp"

namespace mansuba::report {

std::string tour_text(const puzzle::Origin& /*origin*/, const puzzle::TourAudit& audit,
                      const Style& style) {
  const auto& [task, result] = audit;
  const tour::Puzzle& puzzle = task.puzzle;
  const tour::Route route = result.solution.value_or(tour::Route{});
  const std::string board = draw_board(puzzle.files, puzzle.ranks, style, [&](tour::Square square) {
    const Piece piece = piece_on(puzzle, square);
    if (piece.role != Role::none) return fmt::format(" {} ", chess::piece_letter(piece));
    const auto stop =
        std::find_if(route.begin(), route.end(), [&](auto move) { return move.to == square; });
    return stop == route.end() ? " . "
                               : style.solution(fmt::format("{:>2} ", stop - route.begin() + 1));
  });
  if (result.shortage) return board + undecided_sentence(*result.shortage) + '\n';
  if (!result.solution) return fmt::format("{}No tour: {}.\n", board, result.reason);
  return fmt::format(
      "{}Shortest tour, {}: {}\n", board, count_of(route.size(), "move"),
      join(route, " ", [](const tour::Move& move) { return 'Q' + name_of(move.to); }));
}

std::string tour_json(const puzzle::Origin& origin, const puzzle::TourAudit& audit,
                      const Style& /*style*/) {
  const tour::Result& result = audit.result;
  Json json = start_json(origin, result.status, result.shortage);
  if (result.solution) {
    json["moves"] = result.solution->size();
    json["solution"] = Json::array();
    for (const tour::Move& move : *result.solution) json["solution"].push_back(name_of(move));
  }
  if (result.status == Status::none) json["reason"] = result.reason;
  for (const tour::Square square : result.unreachable)
    json["unreachable"].push_back(name_of(square));
  return dump(json);
}

}  // namespace mansuba::report
