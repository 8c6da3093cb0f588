#include "wasm/reading.hpp"

#include <bit>

#include "base/encoding.hpp"
#include "input/epd_line.hpp"
#include "wasm/chessboard.hpp"
#include "wasm/harvest.hpp"

namespace mansuba::wasm {
namespace {

constexpr int longest_scanned_mate = 3;

input::WalkTask::Defaults walk_defaults(bool needs_ends) {
  return {.rules = {}, .toll = 0, .needs_ends = needs_ends};
}

/// A mate's reader passes over helpmates and the like.
void add_problems(std::string_view text, Harvest& harvest) {
  Harvest problems(text);
  problems.read<input::ProblemTask>({}, [&](const auto& task, const input::Origin& origin) {
    const problem::Stipulation& stipulation = task.problem.stipulation;
    if (stipulation != problem::Stipulation{.plies = stipulation.plies}) problems.add(task, origin);
  });
  harvest.merge(problems);
}

/// A game at odds comes with its position, as a puzzle does, but its men are still at home.
bool is_whole_game(const input::GameTask& game) {
  if (notation::tag_value(game.source.tags, "FEN").empty()) return true;
  constexpr chess::Bitboard first_two_ranks = 0xffff;
  const chess::Board& board = chess::board_of(game.start);
  const chess::Bitboard at_home =
      (board.sides[0] & first_two_ranks) | (board.sides[1] & first_two_ranks << 48);
  return game.moves.size() > 5 && std::popcount(at_home) >= 26;
}

/// One position for each combination.
void add_mates_in_games(std::string_view text, const Request& request, Harvest& harvest) {
  Harvest mates(text);
  std::size_t games = 0;
  const audit::MateRequest asked{.max_moves = longest_scanned_mate};
  mates.read<input::GameTask>({}, [&](const input::GameTask& game, input::Origin origin) {
    if (!is_whole_game(game)) return;
    harvest.withdraw(origin.line);
    if (++games % 20 == 0) request.send(Json::object({{"done", games}}));
    const auto add = [&](const audit::Finding& finding) {
      if (!finding.length() || finding.combination != finding.ply) return;
      input::MateTask task{finding.mate.task.position, *finding.length(), finding.length()};
      origin.id = report::title_of(finding) + (finding.missed() ? ", missed" : "");
      mates.add(task, origin);
      origin.warnings.clear();
    };
    try {
      audit::scan(game, asked, request.budget, add);
    } catch (const InputError& error) {
      harvest.add_warning(error.line(), concat(error.what(), ", so the rest of it is not scanned"));
    }
  });
  if (games == 0) return;
  harvest.merge(mates);
  const std::string found =
      concat(" of up to ", longest_scanned_mate, " moves in ", count_of(games, "game"));
  if (harvest.is_empty()) throw InputError("the scan found no mate" + found);
  harvest.add_note(concat("The scan found ", count_of(mates.size(), "mate"), found, '.'));
}

Harvest harvest_any(std::string_view text, const Request& request) {
  Harvest harvest(text);
  harvest.gather<input::MixedTask>({.walk = walk_defaults(true)});
  if (harvest.has_left_out() && harvest.count("problem") == 0) add_problems(text, harvest);
  if (harvest.has_left_out() || contains(text, "[FEN")) add_mates_in_games(text, request, harvest);
  if (!harvest.is_empty()) return harvest;
  Harvest grid(text);
  grid.gather<input::WalkTask>(walk_defaults(true));
  return grid.is_empty() ? harvest : grid;
}

/// Starts a new line where a position follows another's fields or operations, as one does that is
/// pasted at the end of the text.
std::string with_a_line_a_position(std::string_view text) {
  std::string parted;
  bool is_quoted = false;
  bool follows_position = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char last = at == 0 ? '\n' : text[at - 1];
    if (last == '\n') is_quoted = follows_position = false;
    if (last == '"' && (at < 2 || text[at - 2] != '\\')) is_quoted = !is_quoted;
    const bool may_start =
        last == '\n' || (follows_position && !is_quoted && contains(" ;-", last));
    const std::string_view word =
        may_start ? text.substr(at, text.find_first_of(" \t\r\n;", at) - at) : "";
    if (contains(word, '/') && notation::find_position(word) == 0 && !word.starts_with('-')) {
      if (follows_position) parted += '\n';
      follows_position = true;
    }
    parted += text[at];
  }
  return parted;
}

/// A board that is still being set up, say without a king, must be shown all the same.
std::optional<Harvest> unfinished_mate(std::string_view text) {
  const std::string clean = clean_text(trim(text));
  if (contains(clean, '\n') || notation::find_position(clean) != 0) return std::nullopt;
  input::Origin origin;
  const input::EpdLine line(clean, origin);
  for (const notation::Operation& operation : line.operations) {
    if (!is_one_of(operation.opcode, "id within")) return std::nullopt;
  }
  Json fields =
      fields_of(notation::setup_of(line.fields, notation::parse_placement(line.fields.placement)));
  fields["question"] = "mate";
  if (const auto limit = limit_in(line.operations)) fields["max"] = *limit;
  Harvest harvest(text);
  harvest.add_fields(fields, origin);
  return harvest;
}

Harvest typed_mates(std::string_view text, const Request& request) {
  Harvest harvest = harvest_any(text, request);
  if (harvest.is_empty()) return unfinished_mate(text).value_or(harvest);
  if (harvest.count("mate") < harvest.size())
    throw InputError("this is no direct mate, so it belongs on another tab");
  return harvest;
}

/// A position that comes without a stipulation takes the one in the form.
Harvest typed_problems(std::string_view text, const Json& puzzle) {
  Harvest harvest(text);
  harvest.gather<input::ProblemTask>({});
  const std::optional<InputError> fault = harvest.fault();
  if (!fault || !harvest.is_empty() || !contains(fault->what(), "has no stipulation"))
    return harvest;
  Harvest stipulated(text);
  stipulated.gather<input::ProblemTask>({.stipulation = text_in(puzzle, "stipulation")});
  return stipulated.is_empty() ? harvest : stipulated;
}

Harvest harvest_typed(std::string_view text, const Request& request) {
  const std::string question = text_in(request.puzzle(), "question");
  const std::string format = text_in(request.json, "format");
  if (question == "mate") return typed_mates(text, request);
  if (question == "problem") return typed_problems(text, request.puzzle());
  Harvest harvest(text);
  if (question == "walk") harvest.gather<input::WalkTask>(walk_defaults(false), format);
  if (question == "tour") harvest.gather<input::TourTask>({}, format);
  return harvest;
}

}  // namespace

Json read_file(const Request& request) {
  const Harvest harvest = harvest_any(request.bytes, request);
  if (harvest.is_empty()) throw harvest.fault().value_or(InputError("it holds no puzzle"));
  return harvest.json();
}

Json read_typed(const Request& request) {
  if (trim(request.bytes).empty()) throw InputError("the text is empty");
  const std::string text = with_a_line_a_position(request.bytes);
  const Harvest harvest = harvest_typed(text, request);
  if (const std::optional<InputError> fault = harvest.fault()) throw InputError(*fault);
  if (harvest.is_empty()) throw InputError("the text holds no puzzle");
  return harvest.json();
}

Json read_composed(const std::string& line) {
  Harvest harvest(line);
  harvest.gather<input::MixedTask>({});
  return harvest.json().at("puzzles").at(0);
}

}  // namespace mansuba::wasm
