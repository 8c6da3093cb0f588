#pragma once

#include "mansuba/coach.hpp"
#include "mansuba/diagram.hpp"
#include "mansuba/session.hpp"
#include "mansuba/sheet.hpp"
#include "wasm/fields.hpp"

/// What the page asks of the core. web/src/core/protocol.ts describes the requests and the replies.
namespace mansuba::wasm {

struct Request {
  const Json& json;
  /// A file's or a text's.
  std::string_view bytes;
  Session& session;

  /// Tells the page something before the reply.
  std::function<void(const Json&)> send;

  [[nodiscard]] Budget budget() const { return session.share(1); }
  [[nodiscard]] const Json& puzzle() const { return json.at("puzzle"); }
  [[nodiscard]] const Json& line() const { return json.at("line"); }
  /// How many of the line's moves are on the board. Nothing for the overview of them all.
  [[nodiscard]] std::optional<std::size_t> step() const;
  [[nodiscard]] bool is_playing() const { return json.value("playing", false); }
  /// Solves the puzzle, and tells the page what is proved of each part on the way, in the words of
  /// `describe`.
  void examine(std::pair<Record, Question> posed, std::string (*describe)(std::int64_t lower_bound),
               const Session::Found& found) const;
};

/// What `pose` makes of a puzzle. Throws its first fault.
template <class Pose>
auto checked(const Json& puzzle, Pose pose) {
  Inspection inspection;
  auto posed = pose(puzzle, inspection);
  if (!inspection.faults.empty()) throw InputError(inspection.faults.front().get<std::string>());
  return posed;
}

/// One kind of puzzle.
struct Kind {
  std::string_view name;
  void (*inspect)(const Json& puzzle, Inspection& inspection);
  Json (*draw)(const Request& request);
  /// Sends the answer to each part.
  void (*solve)(const Request& request);

  /// The moves of best play after the request's line.
  Json (*follow)(const Request& request);
  Json (*judge)(const Request& request);
  /// The puzzle as a record, and what is asked of it. Throws its first fault.
  std::pair<Record, Question> (*pose)(const Json& puzzle);
};

extern const Kind mate_kind, problem_kind, walk_kind, tour_kind;

/// Throws `InputError`.
const Kind& kind_of(const Json& puzzle);

/// From the best to the worst. Several solutions may or may not be meant. A plain answer is a
/// solution whose rivals were not sought.
enum class Tone : char { good, several, plain, undecided, cooked, bad };

/// The answer to one part of a puzzle.
struct Answer {
  std::string verdict;
  Tone tone = Tone::good;
  std::string summary;
  /// There is a solution for a pupil to find.
  bool is_solved = false;
  /// A tour's or a walk's.
  Json line = Json::array();
  PlayText play{};
  /// For `follow`, in play that has defences.
  std::optional<int> length{};
  /// The play answers every defence, to the end.
  bool is_whole = true;
  /// Each name, with the moves that show it.
  Json themes = Json::array();

  void add_claim(const Audit& audit);
  void send(const Request& request, std::size_t part = 0) const;
};

/// Sends a tour's or a walk's one line. `verdict` is for one that is solved.
void send_route(const Request& request, const Audit& audit, const std::string& verdict, Json line);

Json ruling_json(coach::Outcome outcome, std::string_view reason, Json reply = nullptr);

inline bool is_drawn_in_blocks(const walk::Grid& grid) {
  return std::max(grid.rows(), grid.columns()) > diagram::most_cells_a_side;
}

/// "Move 2 of 5"
std::string step_caption(std::size_t step, std::size_t steps);

/// The puzzles of a file of any kind, and what was left out of it.
Json read_file(const Request& request);

/// The same for a text that is typed on one tab. Throws `InputError` if it gives no puzzle.
Json read_typed(const Request& request);

/// Sends the most economical repairs of a problem, and gives a sentence on them all.
Json find_repairs(const Request& request);

/// The games of the puzzles, and the numbers of those that make no sense.
Json write_games(const Request& request);

/// The one puzzle of an EPD line of ours.
Json read_composed(const std::string& line);

/// The task for a pupil, and the length that counts as right. Throws why it cannot be played.
Json brief(const Request& request);

Json composable_kinds();

/// Sends each puzzle as it is made. They are those that the command makes of the same wish.
Json compose_set(const Request& request);

/// One for each part that has a solution.
Json make_exercises(const Request& request);

/// The worksheet and its key, as two HTML documents.
Json make_worksheet(const Request& request);

/// JSON in, JSON out: `{"result": …}` or `{"error": "…"}`. News goes to `send` until then.
std::string reply_to(std::string_view text, std::string_view bytes,
                     const std::function<void(const std::string&)>& send);

}  // namespace mansuba::wasm
