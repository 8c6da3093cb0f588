#include <algorithm>
#include <array>

#include "board/written_move.hpp"
#include "input/mate/claims.hpp"
#include "notation/line.hpp"
#include "notation/pgn.hpp"

namespace mansuba::input {
namespace {

using notation::PgnGame;
using notation::tag_value;

constexpr std::string_view initial_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// False, with a warning, for a game of another variant.
bool is_chess(const notation::Tags& tags, Origin& origin) {
  constexpr std::array<std::string_view, 7> names{
      "", "standard", "chess", "normal", "classical", "from position", "fromposition"};
  const std::string_view variant = tag_value(tags, "Variant");
  if (std::find(names.begin(), names.end(), lowercase(trim(variant))) != names.end()) return true;
  origin.warnings.push_back(concat("skipped a game of the variant ", quote(variant)));
  return false;
}

notation::FenFields start_of(const notation::Tags& tags) {
  const std::string_view fen = tag_value(tags, "FEN");
  if (fen.empty() && tag_value(tags, "SetUp") == "1")
    throw InputError("the game has SetUp \"1\" but no FEN tag");
  return notation::split_whole_fen(fen.empty() ? initial_fen : fen);
}

/// The moves as written, up to any fault in the text.
struct MainLine {
  std::vector<std::string_view> words;
  std::optional<InputError> fault;

  explicit MainLine(PgnGame& game) {
    words.reserve(128);
    try {
      while (const auto word = game.next_move()) {
        if (words.size() == GameTask::max_plies)
          game.fail(concat("the game is past the limit of ", GameTask::max_plies, " plies"));
        words.push_back(*word);
      }
    } catch (const InputError& error) {
      fault = error;
    }
  }
};

std::optional<MateTask> to_puzzle(PgnGame& game, std::size_t number, const MoveDefaults& defaults,
                                  Origin& origin) {
  notation::Tags& tags = game.tags();
  origin.id = tag_value(tags, "Event");
  if (tag_value(tags, "FEN").empty() && tag_value(tags, "SetUp") != "1") {
    if (const auto word = tags.empty() ? game.next_move() : std::nullopt;
        word && !board::looks_like_move(*word)) {
      origin.warnings.push_back(
          concat("skipped text that is no game, which starts ", quote(*word)));
    } else if (number == 1) {
      origin.warnings.emplace_back(
          "games without a FEN tag are skipped; scan finds the mates in games");
    }
    return std::nullopt;
  }
  MateClaims claims(start_of(tags), defaults, origin);
  try {
    if (const std::string_view stipulation = trim(tag_value(tags, "Stipulation"));
        !stipulation.empty())
      claims.state_stipulation(stipulation);
    for (const notation::Tag& tag : tags)
      claims.add_title(tag.value, is_one_of(lowercase(tag.name), "round board id"));
    const MainLine line(game);
    if (line.fault)
      origin.warnings.push_back(concat("the moves are read only so far: ", line.fault->what()));
    claims.offer_line({line.words.begin(), line.words.end()});
    claims.task().source.keep_tags(std::move(tags));
    return claims.finish();
  } catch (const NotDirectMate& other) {
    origin.warnings.push_back(concat("skipped, as ", other.what()));
    return std::nullopt;
  }
}

std::optional<GameTask> to_game(PgnGame& game, std::size_t number, const MoveDefaults& defaults,
                                Origin& origin) {
  const notation::FenFields start = start_of(game.tags());
  GameTask task{number,
                std::string(tag_value(game.tags(), "White")),
                std::string(tag_value(game.tags(), "Black")),
                notation::to_position(start, &origin.warnings),
                {start.halfmove_clock, start.move_number}};
  task.source.tags = std::move(game.tags());
  MainLine written(game);
  notation::Line line =
      notation::read_line(task.start, written.words, defaults.language, origin.warnings);
  task.moves = std::move(line.moves);
  if (line.fault != notation::MoveFault::none) {
    const std::string_view word = written.words[task.moves.size()];
    written.fault.emplace(describe(line.fault, word), game.line_of(word));
  }
  if (written.fault)
    task.fault.emplace(
        concat("game ", number, ", ply ", task.moves.size() + 1, ": ", written.fault->what()),
        written.fault->line());
  return task;
}

template <class Task>
Reader<Task> read_games(LineReader& lines, const MoveDefaults& defaults,
                        std::optional<Task> (*to_task)(PgnGame&, std::size_t, const MoveDefaults&,
                                                       Origin&)) {
  return [to_task, defaults, splitter = notation::PgnSplitter(lines),
          count = std::size_t{0}]() mutable -> std::optional<Record<Task>> {
    std::optional<notation::GameText> cut = splitter.next();
    if (!cut) return std::nullopt;
    const std::size_t line = cut->line;
    return Record<Task>{
        {.line = line},
        [to_task, defaults, text = std::move(*cut), number = ++count](Origin& origin) {
          PgnGame game(text);
          return is_chess(game.tags(), origin) ? to_task(game, number, defaults, origin)
                                               : std::nullopt;
        }};
  };
}

/// The first move of text without tags, after any comments.
std::optional<std::string> first_move(const Preview& preview) {
  if (preview.front().starts_with('<')) return std::nullopt;  // markup would pass for comments
  std::string text;
  for (const std::string& line : preview) text += line.starts_with('%') ? "" : line + '\n';
  try {
    const notation::GameText cut{std::move(text)};
    const auto word = PgnGame(cut).next_move();
    return word ? std::optional<std::string>(*word) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Evidence shows_tags(const Preview& preview) {
  return first_line_where(preview, [](std::string_view line) {
    return notation::is_tag_line(trim(line.substr(line.starts_with('{') ? line.find('}') + 1 : 0)));
  });
}

/// Moves without tags must open a game, or they would be a solution that has lost its position.
Evidence shows_puzzles(const Preview& preview) {
  if (const Evidence tags = shows_tags(preview)) return tags;
  const std::string move = first_move(preview).value_or("");
  const std::string_view word = move;
  std::vector<std::string> ignored;
  return notation::read_line(parse_fen(initial_fen), {&word, 1}, nullptr, ignored).moves.empty()
             ? Evidence()
             : preview.size();
}

Evidence shows_games(const Preview& preview) {
  if (board::looks_like_move(first_move(preview).value_or(""))) return 0;
  return preview.front() == "*" ? 0 : shows_tags(preview);
}

Reader<MateTask> open_mate_pgn(LineReader& lines, const Preview& preview,
                               const MoveDefaults& defaults) {
  if (!shows_puzzles(preview)) throw unrecognised(preview, "pgn");
  return read_games(lines, defaults, to_puzzle);
}

Reader<GameTask> open_games(LineReader& lines, const Preview& /*preview*/,
                            const MoveDefaults& defaults) {
  return read_games(lines, defaults, to_game);
}

}  // namespace

extern constexpr Format<MateTask> mate_pgn_format{"pgn", shows_puzzles, open_mate_pgn};
extern constexpr Format<GameTask> game_pgn_format{"pgn", shows_games, open_games};

}  // namespace mansuba::input
