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
  Budget budget;
  /// Tells the page something before the reply.
  std::function<void(const Json&)> send;

  [[nodiscard]] const Json& puzzle() const { return json.at("puzzle"); }
  [[nodiscard]] const Json& line() const { return json.at("line"); }
  /// How many of the line's moves are on the board. Nothing for the overview of them all.
  [[nodiscard]] std::optional<std::size_t> step() const;
  [[nodiscard]] bool is_playing() const { return json.value("playing", false); }
  /// The budget, which tells the page what a search has proved, in the words of `describe`.
  [[nodiscard]] Budget narrated(std::string (*describe)(std::int64_t lower_bound)) const;
  [[nodiscard]] std::vector<Audit> examine(Record record, const Question& question,
                                           const Budget& share) const;
};

/// The record that `pose` makes of a puzzle. Throws its first fault.
Record posed(const Json& puzzle, Record (*pose)(const Json&, Inspection&));
/// Throws `OutOfBudget` for an audit that is undecided.
bool is_solved(const Audit& audit);

/// One kind of puzzle.
struct Tab {
  std::string_view name;
  void (*inspect)(const Json& puzzle, Inspection& inspection);
  Json (*draw)(const Request& request);
  /// Sends the answer to each part.
  void (*solve)(const Request& request);
  /// The task for a pupil, and the length that counts as right. Null if it has no solution.
  Json (*brief)(const Request& request);
  /// The moves of best play after the request's line.
  Json (*follow)(const Request& request);
  Json (*judge)(const Request& request);
  /// With all that an exercise needs.
  std::vector<Audit> (*for_worksheet)(const Json& puzzle, const Request& request);
};

extern const Tab mate_tab, problem_tab, walk_tab, tour_tab;

/// Throws `InputError`.
const Tab& tab_of(const Json& puzzle);

/// From the best to the worst. Several solutions may or may not be meant. A plain answer is a
/// solution whose rivals were not sought.
enum class Tone : char { good, several, plain, undecided, cooked, bad };

/// The answer to one part of a puzzle.
struct Answer {
  std::string verdict;
  Tone tone = Tone::good;
  std::string summary;
  std::string heading{};
  /// For `follow`, if the line has defences to choose from.
  std::optional<int> length{};
  Json groups = Json::array();

  /// Lines to choose from, each made by `choice`.
  void add_group(std::string_view caption, Json choices);
  void add_claim(const Audit& audit);
  void send(const Request& request, std::size_t part = 0) const;
};

/// `follow` gives the rest of a line that is not whole.
Json choice(std::string_view label, Json line, bool is_whole = true);

Json brief_json(std::string_view task, std::int64_t length);
Json ruling_json(coach::Outcome outcome, std::string_view reason, Json reply = nullptr);

/// "Move 2 of 5"
std::string step_caption(std::size_t step, std::size_t steps);

}  // namespace mansuba::wasm
