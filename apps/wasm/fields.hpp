#pragma once

#include <nlohmann/json.hpp>

#include "mansuba/write.hpp"

/// A puzzle as the page edits it: a JSON object that may be unfinished or make no sense.
namespace mansuba::wasm {

using Json = nlohmann::ordered_json;

template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

std::string text_in(const Json& object, const char* field);
bool flag_in(const Json& object, const char* field);
/// Throws `InputError`, which calls the field `name`.
std::int64_t number_in(std::string_view text, std::string_view name, std::int64_t least,
                       std::int64_t most);

std::string sentence_of(std::string_view clause);

/// "Land: stop on each target"
std::string label_of(const tour::Rules& rules);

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
};

/// Throws `InputError`.
tour::Placement placement_in(const Json& puzzle);
Json rows_of(const tour::Placement& placement);

/// A move is a list: the row and column that it leaves, those that it goes to, and perhaps the
/// letter of a promotion, or in fairy chess a number. Rows count from the top.
Json move_json(const tour::Move& move, int ranks);
Json chess_move_json(Move move);
tour::Move move_in(const Json& move, int ranks);

/// Empty, or a blank and a sentence that names the fairy men.
std::string legend_sentence(const tour::Placement& placement);
/// The code and the name of every man, orthodox or fairy.
Json fairy_men();

/// The EPD operations that end a puzzle's text: its claims and its title.
std::string last_operations(const Json& puzzle);
/// The record of one of our own EPD lines.
Record read_own_text(std::string text, Subject subject = Subject::chess);
/// The same with a puzzle's claims and title. The title is not read, so it states nothing.
Record read_with_claims(const std::string& text, const Json& puzzle);

/// The fields that differ from a blank puzzle's, but for its title. These throw `InputError` for a
/// puzzle that the page cannot hold. `within` is for a record that states no length.
Json mate_fields(const Record& record, std::optional<int> within = {});
Json problem_fields(const Record& record);
Json fields_of(const WalkPuzzle& posed);
Json fields_of(const TourPuzzle& tour);

}  // namespace mansuba::wasm
