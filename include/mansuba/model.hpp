// Example, with <mansuba/read.hpp>:
//   const Record record = read_text("kbK5/pp6/1P6/8/8/8/8/R7 stip \"#2\"; bm Ra6; c0 mine;")[0];
//   const auto& puzzle = std::get<ChessPuzzle>(record.puzzle);
//   assert(to_string(puzzle.problem.stipulation) == "#2" && puzzle.claims.keys[0] == "Ra6");
//   assert(record.notes[0].name == "c0" && record.notes[0].text == "mine");
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "mansuba/board.hpp"
#include "mansuba/problem.hpp"
#include "mansuba/tour.hpp"
#include "mansuba/walk.hpp"

/// All that an input says of one puzzle, whatever its format.
namespace mansuba {

/// What is known of a record even when it turns out to be invalid.
struct Origin {
  std::string id{};
  std::size_t line = 0;
  std::vector<std::string> warnings{};
  std::string file{};
  /// Its place among the records of all inputs, from 1.
  std::size_t record = 0;
  /// The place of the first record with the same problem, where `Duplicates` has found one.
  std::optional<std::size_t> duplicate_of{};
  /// Olive's YAML as it was written, without our own results, where `ReadOptions` asks for it.
  std::string document{};
  /// The record now has another diagram, stipulation or twins than that document.
  bool is_restated = false;
};

/// A field that is kept as the record's own text, and written back with it.
struct Note {
  enum class Form : std::uint8_t { plain, epd, json };

  std::string name;
  std::string text;
  /// The value as EPD or JSON spelled it, where plain text would lose its shape.
  Form form = Form::plain;
  std::string spelling{};
};

/// The last two fields of a FEN.
struct Counters {
  int halfmove_clock = 0;
  int move_number = 1;
};

/// What a record states of the solution. Moves are as written, since only an engine can tell what
/// they mean.
struct Claims {
  /// The opponent's moves, when the side to move is said to get mated. `keys` are then defences.
  std::optional<int> mated_in{};
  bool neither_mates = false;
  /// The stated length is a range, from this to the stipulation's.
  std::optional<int> fewest_moves{};
  std::vector<std::string> keys{};
  std::vector<std::string> avoided{};
  /// A line, or variations as Popeye or a magazine prints them.
  std::string solution{};
  /// A PGN game's. It is a claim only where a stipulation is stated or it ends in mate.
  std::string movetext{};
  bool is_movetext_a_claim = false;
  /// How many solutions each part is meant to have, unless its twin's letter has its own number.
  std::optional<std::uint64_t> count{};
  std::map<std::string, std::uint64_t> twin_counts{};
  /// The lines are those that Mansuba found, so they do not say how many were meant.
  bool are_computed = false;
};

/// What Popeye's options ask of the search and of its solution text.
struct PopeyeOptions {
  bool set_play = false;
  int refutations = 0;
  bool variations = false;
  bool hides_board = false;
  bool hides_threats = false;
  bool hides_short_variations = false;
  bool hides_checking_tries = false;
  bool shows_mates_in_one = false;
  std::optional<std::size_t> most_solutions{};
  std::optional<double> seconds{};
  /// The options that the problem itself does not show, in English.
  std::string words{};
  /// Of the file: an index into `languages`.
  std::size_t language = 0;
};

/// A position, and perhaps what is to be done in it.
struct ChessPuzzle {
  /// The field in which the stipulation was given.
  enum class Wording : std::uint8_t { none, title, stip, dm, hm };

  /// With no stipulation it holds #1 for the side to move.
  problem::Problem problem{};
  Wording wording = Wording::none;
  /// Only the part with the roles exchanged is wanted.
  bool is_half_duplex = false;
  /// Signs after the stipulation, such as "*vv" and " C+".
  std::string marks{};
  /// It came in a form that only composers use: a list of men.
  bool is_listed = false;
  Counters counters{};
  /// How long a mate to look for. Unlike a stipulation it claims nothing.
  std::optional<int> within{};
  Claims claims{};
  PopeyeOptions options{};
  /// Of the letters in its moves; null to tell it from them.
  const Language* language = nullptr;

  [[nodiscard]] bool has_stipulation() const { return wording != Wording::none; }
  /// As EPD's `dm`: negative when the side to move gets mated, and 0 when neither side mates.
  [[nodiscard]] std::optional<int> stated_mate() const {
    if (claims.mated_in || claims.neither_mates) return -claims.mated_in.value_or(0);
    if (!has_stipulation() || !is_direct_mate(problem.stipulation)) return std::nullopt;
    return (problem.stipulation.plies + 1) / 2;
  }
  /// Whether it is one position with at most a direct mate to find, and no composer's problem.
  [[nodiscard]] bool is_plain_mate() const {
    return is_direct_mate(problem.stipulation) && problem.twins.empty() &&
           problem.roles.size() == 1 && !is_half_duplex && !problem.after_key &&
           !(is_listed && has_stipulation());
  }
};

struct Game {
  /// The rules of chess allow no game longer than 17,697 plies.
  static constexpr std::size_t max_plies = 20'000;

  /// In its file, from 1.
  std::size_t number;
  std::string white;
  std::string black;
  Position start;
  Counters counters;
  /// The main line, as far as it is legal. A pass is a move from a1 to a1.
  std::vector<Move> moves{};
  /// Why the main line stops short, if it does.
  std::optional<InputError> fault{};
};

struct TourPuzzle {
  tour::Puzzle puzzle;
  /// The stated number of moves.
  std::optional<int> par{};
};

struct WalkPuzzle {
  walk::Grid grid;
  walk::Rules rules;
  /// The grid did not fit in memory.
  bool is_cut_short = false;
  /// It came as a JocDeSah file.
  bool has_header = false;

  [[nodiscard]] std::size_t grid_bytes() const {
    return static_cast<std::size_t>(grid.rows()) * grid.columns() / 4 * 3;
  }
};

struct Record {
  Origin origin{};
  std::variant<ChessPuzzle, Game, TourPuzzle, WalkPuzzle> puzzle{};
  std::vector<std::string> authors{};
  std::vector<std::string> sources{};
  std::optional<std::int64_t> rating{};
  /// Words with blanks between them.
  std::string themes{};
  std::vector<Note> notes{};
};

/// How moves are written.
struct Spelling {
  const Language* language = &english;
  /// S for the knight and 0-0, as other languages have anyway.
  bool as_problemists = false;
  /// With an equals sign.
  bool marks_stalemate = false;
};

/// In short algebraic notation.
std::string spell(const problem::Step& step, const Spelling& spelling = {});
/// From 1, with a new number at each move of the side that is `numbered`.
std::vector<int> move_numbers(const problem::Line& line, Color numbered);
/// "1.Kh7 Rg2 2.Kh6 Rh2#"
std::string spell(const problem::Line& line, Color numbered, const Spelling& spelling = {});

/// A position with its counters.
struct CountedPosition {
  Position position;
  Counters counters{};

  /// A move from a1 to a1 is a pass. Throws `InputError` for any other that is not legal.
  void play(Move move);
};

/// Reads a FEN as a record's is read: with no castling field, castling is allowed wherever king and
/// rook stand at home. Throws `InputError`.
CountedPosition read_position(std::string_view fen, std::vector<std::string>* warnings = nullptr);

}  // namespace mansuba
