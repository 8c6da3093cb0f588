#include "diagram/grid.hpp"
#include "input/epd_line.hpp"
#include "tour/squares.hpp"
#include "wasm/tasks.hpp"

namespace mansuba::wasm {
namespace {

std::vector<std::string> rows_of(const board::Placement& board) {
  std::vector<std::string> rows(board.ranks, std::string(board.files, '.'));
  for (const tour::Man& man : board.men)
    rows[board.ranks - 1 - man.square.rank][man.square.file] = chess::piece_letter(man.piece);
  return rows;
}

Json position_fields(const board::Placement& board, const Setup& setup) {
  std::string castling;
  for (std::size_t right = 0; right < 4; ++right)
    castling.append(setup.castling[right] ? 1 : 0, "KQkq"[right]);
  return {{"rows", rows_of(board)},
          {"turn", setup.turn == Color::white ? "w" : "b"},
          {"castling", castling},
          {"enPassant", setup.en_passant ? chess::square_name(*setup.en_passant) : ""}};
}

Json read_mate(const Json& request, input::Origin& origin, std::size_t& count) {
  try {
    const auto task = task_in<input::MateTask>(request, {}, origin, &count);
    Json fields =
        position_fields(board::placement_of(task.position.setup()), task.position.setup());
    if (task.stated_moves || task.max_moves == 1) fields["max"] = task.max_moves;
    return fields;
  } catch (const InputError& error) {
    // A board that is still being set up, say without a king, must be shown all the same.
    const std::string text = clean_text(trim(request.at("text").get_ref<const std::string&>()));
    if (contains(text, '\n') || !contains(text, '/')) throw;
    const input::EpdLine line(text, origin);
    const board::Placement board = notation::parse_placement(line.fields.placement);
    if (board.files != 8 || board.ranks != 8 || line.find("dm") != nullptr ||
        line.find("bm") != nullptr)
      throw;
    return position_fields(board, line.fields.setup);
  }
}

Json read_tour(const Json& request, input::Origin& origin, std::size_t& count) {
  const auto name = [](const std::optional<tour::Square>& square) {
    return square ? name_of(*square) : "";
  };
  const tour::Puzzle puzzle = task_in<input::TourTask>(request, {}, origin, &count).puzzle;
  return {{"rows", rows_of({puzzle.files, puzzle.ranks, puzzle.men})},
          {"rules", puzzle.rules},
          {"targets", report::array_of(puzzle.targets, name)},
          {"end", name(puzzle.end)},
          {"endBeside", name(puzzle.end_beside)},
          {"ordered", puzzle.ordered},
          {"avoidAttacked", puzzle.avoid_attacked}};
}

Json read_walk(const Json& request, input::Origin& origin, std::size_t& count) {
  input::WalkTask::Defaults defaults;
  defaults.toll = 0;
  defaults.needs_ends = false;
  const auto task = task_in<input::WalkTask>(request, defaults, origin, &count);
  const walk::Grid& grid = task.grid;
  std::vector<std::string> rows(grid.rows());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) rows[row] += grid.at({row, column});
  }
  Json fields{{"rows", rows}};
  // A contest file brings the contest's rules.
  if (task.has_header && grid.symbols().find_first_not_of("KQPCNT") == std::string::npos) {
    fields["tolls"] = join(defaults.rules.tolls, ", ",
                           [](const auto& toll) { return concat(toll.first, '=', toll.second); });
    fields["lives"] = concat(*defaults.rules.lives);
    fields["diagonal"] = false;
  }
  return fields;
}

}  // namespace

Json read(const Json& request) {
  const Json& question = request.at("question");
  const auto read_fields = question == "mate"   ? read_mate
                           : question == "walk" ? read_walk
                                                : read_tour;
  input::Origin origin;
  std::size_t count = 1;
  try {
    Json fields = read_fields(request, origin, count);
    fields["title"] = origin.id;
    return {{"fields", fields}, {"count", count}};
  } catch (const InputError& error) {
    const std::size_t line = error.line() != 0 ? error.line() : origin.line;
    return {
        {"error", line > 1 || count > 1 ? concat("line ", line, ": ", error.what()) : error.what()},
        {"count", count}};
  }
}

}  // namespace mansuba::wasm
