#pragma once

#include "board/placement.hpp"
#include "input/problem/task.hpp"
#include "report/json.hpp"
#include "tour/rules/rule_set.hpp"

/// A puzzle as the page edits it: a JSON object that may be unfinished or make no sense.
namespace mansuba::wasm {

using report::array_of;
using report::Json;

std::string text_in(const Json& object, const char* field);
bool flag_in(const Json& object, const char* field);
/// Throws `InputError`, which calls the field `name`.
std::int64_t number_in(std::string_view text, std::string_view name, std::int64_t least,
                       std::int64_t most);

/// A message as a sentence, without the advice that only the command's user can follow.
std::string sentence_of(std::string_view message);

/// "Land: stop on each target"
std::string label_of(const tour::RuleSet& rules);

/// What the editor shows beside a puzzle.
struct Inspection {
  /// The puzzle as text that can be read again.
  std::string text;
  std::string task;
  /// By the control that is at fault.
  Json faults = Json::object();
  Json notes = Json::array();
  /// The controls that the puzzle leaves no use for.
  Json refused = Json::array();
  /// By control: pairs of value and label.
  Json options = Json::object();
  /// The names of a problem's parts.
  Json parts = Json::array();

  /// Runs `read`, and blames its `InputError` on a control.
  void check(const std::string& control, const std::function<void()>& read);
  void offer(const char* control, std::string_view value, std::string_view label);
  /// Throws the first fault.
  void require_sound() const;
};

/// Throws `InputError`.
board::Placement placement_in(const Json& puzzle);
Json rows_of(const board::Placement& placement);

/// A move is a list: the row and column that it leaves, those that it goes to, and perhaps the
/// letter of a promotion. Rows count from the top.
Json move_json(const tour::Move& move, int ranks);
tour::Move move_in(const Json& move, int ranks);

/// The EPD operations that end a puzzle's text: its claims and its title.
std::string last_operations(const Json& puzzle);

/// The first record of one of our own texts.
template <class Task>
Task read_own_text(std::string text, const typename Task::Defaults& defaults = {}) {
  StringSource source(std::move(text));
  LineReader lines(source);
  input::Record<Task> record = input::open_reader<Task>(lines, "epd", defaults)().value();
  return record.parse(record.origin).value();
}

/// The fields that differ from a blank puzzle's, but for its title.
Json fields_of(const input::MateTask& task);
Json fields_of(const input::ProblemTask& task);
Json fields_of(const input::WalkTask& task);
Json fields_of(const input::TourTask& task);

/// The limit on a mate's length, if the operations set one.
std::optional<std::string> limit_in(const std::vector<notation::Operation>& operations);

}  // namespace mansuba::wasm
