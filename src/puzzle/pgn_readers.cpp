#include <algorithm>
#include <array>

#include "chess/board.hpp"
#include "mansuba/mate.hpp"
#include "notation/pgn.hpp"
#include "puzzle/epd_line.hpp"
#include "puzzle/record.hpp"
#include "puzzle/tasks.hpp"

namespace mansuba::puzzle {
namespace {

using notation::PgnGame;

constexpr std::string_view initial_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// False, with a warning, for a game of another variant.
bool is_chess(const notation::Tags& tags, Origin& origin) {
  constexpr std::array<std::string_view, 7> names{
      "", "standard", "chess", "normal", "classical", "from position", "fromposition"};
  if (std::find(names.begin(), names.end(), lowercase(trim(tags.variant))) != names.end())
    return true;
  origin.warnings.push_back(concat("skipped a game of the variant ", quote(tags.variant)));
  return false;
}

notation::FenFields start_of(const notation::Tags& tags) {
  if (tags.fen.empty() && tags.set_up == "1")
    throw InputError("the game has SetUp \"1\" but no FEN tag");
  return notation::split_whole_fen(tags.fen.empty() ? initial_fen : tags.fen);
}

std::optional<Move> next_move(PgnGame& game, const Position& position) {
  const auto text = game.next_move();
  if (!text) return std::nullopt;
  try {
    return parse_move(position, *text);
  } catch (const InputError& error) {
    game.fail(error.what());
  }
}

std::optional<MateTask> to_puzzle(PgnGame& game, std::size_t number, Origin& origin) {
  const notation::Tags& tags = game.tags();
  origin.id = tags.event;
  if (tags.fen.empty() && tags.set_up != "1") {
    if (number == 1)
      origin.warnings.emplace_back(
          "games without a FEN tag are skipped; scan finds the mates in games");
    return std::nullopt;
  }
  MateTask task{notation::to_position(start_of(tags), &origin.warnings)};
  if (tags.stipulation.empty()) return task;
  if (!tags.stipulation.starts_with('#')) {
    origin.warnings.push_back(
        concat("skipped ", quote(tags.stipulation), ", which is not a direct mate"));
    return std::nullopt;
  }
  task.stated_moves = task.max_moves = parse_length(
      "Stipulation", trim(std::string_view(tags.stipulation).substr(1)), 1, mate::longest_mate);
  if (const auto key = next_move(game, task.position)) task.stated_keys = {*key};
  return task;
}

std::optional<GameTask> to_game(PgnGame& game, std::size_t number, Origin& origin) {
  const notation::FenFields start = start_of(game.tags());
  GameTask task{number,
                game.tags().white,
                game.tags().black,
                notation::to_position(start, &origin.warnings),
                start.halfmove_clock,
                start.move_number};
  task.moves.reserve(128);
  try {
    for (Position position = task.start; const auto move = next_move(game, position);) {
      if (task.moves.size() == GameTask::max_plies)
        game.fail(concat("the game is past the limit of ", GameTask::max_plies, " plies"));
      task.moves.push_back(*move);
      position = PositionAccess::trusted(chess::play(chess::board_of(position), *move));
    }
  } catch (const InputError& error) {
    task.fault = InputError(
        concat("game ", number, ", ply ", task.moves.size() + 1, ": ", error.what()), error.line());
  }
  return task;
}

template <class Task>
Reader<Task> read_games(LineReader& lines,
                        std::optional<Task> (*to_task)(PgnGame&, std::size_t, Origin&)) {
  return [to_task, splitter = notation::PgnSplitter(lines),
          count = std::size_t{0}]() mutable -> std::optional<Record<Task>> {
    std::optional<notation::GameText> cut = splitter.next();
    if (!cut) return std::nullopt;
    const std::size_t line = cut->line;
    return Record<Task>{
        {.line = line}, [to_task, text = std::move(*cut), number = ++count](Origin& origin) {
          PgnGame game(text);
          return is_chess(game.tags(), origin) ? to_task(game, number, origin) : std::nullopt;
        }};
  };
}

bool is_pgn(const Preview& preview) {
  return std::any_of(preview.begin(), preview.end(), [](const std::string& line) {
    return (line.starts_with('[') && contains(line, '"')) || line.starts_with('{') ||
           (line.starts_with("1.") && !contains(line, '/'));
  });
}

Reader<MateTask> open_mate_pgn(LineReader& lines, const MateTask::Defaults& /*defaults*/) {
  return read_games(lines, to_puzzle);
}

Reader<GameTask> open_games(LineReader& lines, const GameTask::Defaults& /*defaults*/) {
  return read_games(lines, to_game);
}

}  // namespace

extern constexpr Format<MateTask> mate_pgn_format{"pgn", is_pgn, open_mate_pgn};
extern constexpr Format<GameTask> game_pgn_format{"pgn", recognises_anything, open_games};

}  // namespace mansuba::puzzle
