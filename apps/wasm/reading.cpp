#include <map>
#include <set>

#include "wasm/chessboard.hpp"

namespace mansuba::wasm {
namespace {

constexpr int longest_scanned_mate = 3;
constexpr std::size_t most_puzzles = 10'000;

ReadOptions options_for(Subject subject, bool needs_ends = true, std::string format = "") {
  return {.subject = subject,
          .format = std::move(format),
          .walk = {.toll = 0, .needs_ends = needs_ends}};
}

/// Whether it is to be tested as stipulated. Otherwise its shortest mate is sought. The PGN of
/// `mate` has a stipulation too, and only that of `solve` is marked as computed.
bool is_composed(const ChessPuzzle& puzzle) {
  if (!puzzle.is_plain_mate() || !puzzle.problem.conditions.empty() ||
      (is_fairy(puzzle.problem) && puzzle.has_stipulation()))
    return true;
  if (puzzle.stated_mate() <= 0 || puzzle.stated_mate() > problem::longest_problem || puzzle.within)
    return false;
  return puzzle.options.set_play || puzzle.options.refutations > 1 ||
         (puzzle.wording == ChessPuzzle::Wording::stip &&
          (puzzle.claims.movetext.empty() || puzzle.claims.are_computed));
}

/// The puzzles that are found in one text, and the records that give none, by their lines.
struct Harvest {
  std::multimap<std::size_t, Json> puzzles;
  /// A record that is no puzzle, and no mistake either, has no error.
  std::map<std::size_t, std::optional<InputError>> left_out;
  std::multimap<std::size_t, std::string> warnings;
  std::set<std::size_t> stipulated;
  std::set<std::size_t> limited;
  Json notes = Json::array();

  void read(std::string_view text, const ReadOptions& options,
            const std::function<void(Record)>& take) {
    StringSource source{std::string(text)};
    LineReader lines(source);
    struct Enough {};
    const auto leave_out = [this](const InputError& error, std::size_t line) {
      left_out.emplace(error.line() != 0 ? error.line() : line, error);
    };
    try {
      read_entries(lines, options, [&](Entry entry) {
        if (puzzles.size() >= most_puzzles) throw Enough{};
        try {
          std::optional<Record> record = entry.read();
          record ? take(std::move(*record))
                 : void(left_out.emplace(entry.origin.line, std::nullopt));
        } catch (const InputError& error) {
          leave_out(error, entry.origin.line);
        }
      });
    } catch (const InputError& error) {
      leave_out(error, lines.line() + 1);
    } catch (const Enough&) {
      notes.push_back(concat("Only the first ", most_puzzles, " puzzles are opened."));
    }
  }

  const Json& add(const Record& record, std::optional<int> within = {}) {
    const auto* const chess = std::get_if<ChessPuzzle>(&record.puzzle);
    const auto* const tour = std::get_if<TourPuzzle>(&record.puzzle);
    Json fields = chess != nullptr
                      ? (is_composed(*chess) ? problem_fields(record) : mate_fields(record, within))
                  : tour != nullptr ? fields_of(*tour)
                                    : fields_of(std::get<WalkPuzzle>(record.puzzle));
    if (chess != nullptr && chess->has_stipulation()) stipulated.insert(record.origin.line);
    if (chess != nullptr && chess->within) limited.insert(record.origin.line);
    std::vector<std::string> title = credits_of(record);
    for (const Note& note : record.notes) {
      if (note.name == "Part") title.push_back(note.text);
    }
    fields["title"] = join(title, ", ");
    for (const std::string& warning : record.origin.warnings)
      warnings.emplace(record.origin.line, warning);
    return puzzles.emplace(record.origin.line, std::move(fields))->second;
  }

  /// Of the first record that could not be read.
  [[nodiscard]] std::optional<InputError> fault() const {
    for (const auto& record : left_out) {
      if (record.second) return record.second->at(record.first);
    }
    return std::nullopt;
  }

  /// A few of them, and how many more there are.
  void note_each(const std::multimap<std::size_t, std::string>& remarks) {
    constexpr std::size_t most_told = 4;
    const bool has_lines = puzzles.size() + left_out.size() > 1;
    std::size_t told = 0;
    for (const auto& remark : remarks) {
      if (told++ == most_told)
        return notes.push_back(concat("And ", remarks.size() - most_told, " more like that."));
      notes.push_back(sentence_of(has_lines ? concat("line ", remark.first, ": ", remark.second)
                                            : remark.second));
    }
  }

  Json json() && {
    std::multimap<std::size_t, std::string> faults;
    for (const auto& record : left_out) {
      if (record.second) faults.emplace(record.first, record.second->cause());
    }
    if (const std::size_t others = left_out.size() - faults.size(); others > 0)
      notes.push_back(
          concat("Left out, as they are no puzzles: ", count_of(others, "record"), '.'));
    if (!faults.empty())
      notes.push_back(
          concat("Left out, as they cannot be read: ", count_of(faults.size(), "record"), '.'));
    note_each(faults);
    note_each(warnings);
    return Json::object(
        {{"puzzles", array_of(puzzles, [](const auto& puzzle) { return puzzle.second; })},
         {"notes", notes}});
  }
};

Harvest gather(std::string_view text, const ReadOptions& options, std::optional<int> within = {}) {
  Harvest harvest;
  harvest.read(text, options, [&](const Record& record) { harvest.add(record, within); });
  return harvest;
}

/// A game at odds comes with its position, as a puzzle does, but its men are still at home.
bool is_whole_game(const Game& game) {
  const Setup setup = game.start.setup();
  int at_home = 0;
  for (int square = 0; square < 64; ++square) {
    const Piece man = setup.men[square];
    at_home +=
        man.role != Role::none && (man.color == Color::white ? square < 16 : square >= 48) ? 1 : 0;
  }
  return at_home == 32 || (game.moves.size() > 5 && at_home >= 26);
}

/// Those that `scan` finds. The page hears of each at once, so that Stop loses none.
void add_mates_in_games(std::string_view text, const Request& request, Harvest& harvest) {
  std::size_t games = 0;
  std::size_t mates = 0;
  const auto add = [&](const Audit& audit) {
    const Sighting& sighting = *audit.chess()->sighting;
    if (!audit.length || harvest.puzzles.size() >= most_puzzles) return;
    Record record = *audit.record;
    auto& puzzle = std::get<ChessPuzzle>(record.puzzle);
    puzzle.wording = ChessPuzzle::Wording::dm;
    puzzle.problem.stipulation.plies = 2 * *audit.length - 1;
    record.origin = {title_of(sighting) + (audit.has(Verdict::missed) ? ", missed" : ""),
                     record.origin.line};
    for (const problem::Step& key : audit.chess()->keys) puzzle.claims.keys.push_back(spell(key));
    request.send(Json::object({{"done", games}, {"puzzle", harvest.add(record)}}));
    ++mates;
  };
  // Among whole games, one that starts late is the end of a game too, unless it sets a task.
  const bool has_games = std::any_of(harvest.left_out.begin(), harvest.left_out.end(),
                                     [](const auto& record) { return !record.second; });
  Harvest unread;
  unread.read(text, options_for(Subject::game), [&](Record record) {
    const std::size_t line = record.origin.line;
    const Game& game = std::get<Game>(record.puzzle);
    const bool is_fragment = has_games && !game.moves.empty() && !harvest.stipulated.contains(line);
    if (!is_whole_game(game) && !is_fragment) return;
    harvest.puzzles.erase(line);
    harvest.warnings.erase(line);
    harvest.left_out.erase(line);
    for (const std::string& warning : record.origin.warnings)
      harvest.warnings.emplace(line, warning);
    if (++games % 20 == 0) request.send(Json::object({{"done", games}}));
    try {
      request.session.solve(std::move(record), {.max_moves = longest_scanned_mate},
                            request.budget(), add);
    } catch (const InputError& error) {
      harvest.warnings.emplace(error.line(),
                               concat(error.cause(), ", so the rest of it is not scanned"));
    }
  });
  if (games == 0) return;
  const std::string found =
      concat(" of up to ", longest_scanned_mate, " moves in ", count_of(games, "game"));
  if (harvest.puzzles.empty()) throw InputError("the scan found no mate" + found);
  harvest.notes.push_back(concat("The scan found ", count_of(mates, "mate"), found, '.'));
}

Harvest harvest_any(std::string_view text, const Request& request, std::optional<int> within = {}) {
  Harvest harvest = gather(text, options_for(Subject::any), within);
  if (!harvest.left_out.empty() || contains(text, "[FEN"))
    add_mates_in_games(text, request, harvest);
  if (!harvest.puzzles.empty()) return harvest;
  Harvest grid = gather(text, options_for(Subject::walk));
  return grid.puzzles.empty() ? harvest : grid;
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
    if (std::count(word.begin(), word.end(), '/') > 2 && starts_with_fen(word) &&
        !word.starts_with('-')) {
      if (follows_position) parted += '\n';
      follows_position = true;
    }
    parted += text[at];
  }
  return parted;
}

Harvest typed_chess(std::string_view text, const Request& request) {
  const auto is_chess = [](const Json& puzzle) {
    return is_one_of(text_in(puzzle, "question"), "mate problem");
  };
  Harvest harvest = harvest_any(text, request, own_limit(request.puzzle()));
  for (auto& [line, puzzle] : harvest.puzzles) {
    if (!is_chess(puzzle))
      throw InputError("this is a tour or a walk, so it belongs on another tab");
    // A mere position is put under the stipulation in the form.
    if (text_in(puzzle, "question") == "mate" && text_in(puzzle, "claims").empty() &&
        !harvest.limited.contains(line))
      puzzle["question"] = request.puzzle().at("question");
  }
  return harvest;
}

}  // namespace

Json read_file(const Request& request) {
  Harvest harvest = harvest_any(request.bytes, request);
  if (harvest.puzzles.empty()) throw harvest.fault().value_or(InputError("it holds no puzzle"));
  return std::move(harvest).json();
}

Json read_typed(const Request& request) {
  if (trim(request.bytes).empty()) throw InputError("the text is empty");
  const std::string text = with_a_line_a_position(request.bytes);
  const std::string question = text_in(request.puzzle(), "question");
  Harvest harvest =
      is_one_of(question, "mate problem")
          ? typed_chess(text, request)
          : gather(text, options_for(question == "walk" ? Subject::walk : Subject::tour, false,
                                     text_in(request.json, "format")));
  if (harvest.puzzles.empty())
    throw harvest.fault().value_or(InputError("the text holds no puzzle"));
  return std::move(harvest).json();
}

Json read_composed(const std::string& line) {
  return gather(line, options_for(Subject::any)).json().at("puzzles").at(0);
}

}  // namespace mansuba::wasm
