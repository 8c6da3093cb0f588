#include "diagram/canvas.hpp"
#include "diagram/grid.hpp"
#include "notation/fen.hpp"
#include "tour/referee.hpp"
#include "tour/squares.hpp"
#include "tour/validate.hpp"
#include "walk/tariff.hpp"
#include "wasm/tasks.hpp"

namespace mansuba::wasm {
namespace {

/// Runs `check`, and keeps its complaint beside the picture.
template <class Check>
void note_fault(Json& reply, Check check) {
  try {
    check();
  } catch (const InputError& error) {
    reply["fault"] = error.what();
  }
}

Json move_json(const Position& position, Move move) {
  return {{"uci", to_uci(move)}, {"san", to_san(position, move)}};
}

void view_mate(const Json& request, Json& reply) {
  const notation::FenFields fields =
      notation::split_fen(request.at("text").get_ref<const std::string&>());
  diagram::BoardScene scene{notation::parse_placement(fields.placement), {}, fields.setup.turn};
  note_fault(reply, [&] {
    std::vector<std::string> warnings;
    Position position = notation::to_position(fields, &warnings);
    reply["warnings"] = warnings;
    std::size_t ply = 0;
    for (const Json& text : request.value("played", Json::array())) {
      const Move move = parse_move(position, text.get<std::string>());
      position = position.after(move);
      scene = diagram::scene_of(position);
      scene.arrows = {report::mate_arrow(move, ply++)};
    }
    reply["moves"] = report::array_of(position.legal_moves(),
                                      [&](Move move) { return move_json(position, move); });
  });
  reply["svg"] = draw(scene, request.value("title", ""));
  reply["margin"] = diagram::margin_for(8, 8) / diagram::cell_size;
}

void view_tour(const Json& request, Json& reply) {
  input::Origin origin;
  const tour::Puzzle puzzle = task_in<input::TourTask>(request, {}, origin).puzzle;
  diagram::BoardScene scene = diagram::scene_of(puzzle);
  note_fault(reply, [&] {
    tour::validate(puzzle);
    reply["task"] = report::tour_task_sentence(puzzle);
    tour::Referee referee(puzzle);
    const std::string played = join(request.value("played", Json::array()), " ",
                                    [](const Json& move) { return move.get<std::string>(); });
    int number = 0;
    for (const tour::Move& move : notation::follow_route(puzzle, played).route) {
      referee.play(move);
      scene = diagram::scene_of(referee.board());
      scene.arrows = {{move.from, move.to, ++number}};
      scene.marks.targets = referee.targets_left();
      scene.marks.are_numbered = false;
    }
  });
  reply["svg"] = draw(scene, request.value("title", ""));
  reply["margin"] = diagram::margin_for(puzzle.files, puzzle.ranks) / diagram::cell_size;
}

void view_walk(const Json& request, Json& reply) {
  const walk::Grid grid = grid_in(request);
  std::optional<walk::Walk> walk;
  note_fault(reply, [&] { const walk::Tariff checked(grid, walk_task_in(request).rules); });
  walk::Cell last;
  for (const Json& pair : request.value("path", Json::array())) {
    const walk::Cell cell{pair[0].get<int>() - 1, pair[1].get<int>() - 1};
    if (walk) {
      walk->steps.push_back(
          static_cast<std::uint8_t>(3 * (cell.row - last.row + 1) + cell.column - last.column + 1));
      if (walk::is_kind(grid.at(cell)) && !contains(walk->paid, grid.at(cell)))
        walk->paid += grid.at(cell);
    } else {
      walk.emplace().start = cell;
    }
    last = cell;
  }
  reply["svg"] = diagram::draw(grid, walk, request.value("title", ""));
  if (std::max(grid.rows(), grid.columns()) <= diagram::most_cells_a_side)
    reply["margin"] = diagram::margin_for(grid.columns(), grid.rows()) / diagram::cell_size;
}

}  // namespace

Json view(const Json& request) {
  const Json& question = request.at("question");
  Json reply = Json::object();
  (question == "mate" ? view_mate : question == "walk" ? view_walk : view_tour)(request, reply);
  return reply;
}

}  // namespace mansuba::wasm
