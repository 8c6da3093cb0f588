#pragma once

#include "notation/tolls.hpp"
#include "wasm/requests.hpp"

namespace mansuba::wasm {

/// Record number `index` of the request's text, from 0. With `count`, also counts the records.
template <class Task>
Task task_in(const Json& request, const typename Task::Defaults& defaults, input::Origin& origin,
             std::size_t* count = nullptr) {
  StringSource source(request.at("text").get<std::string>());
  LineReader lines(source);
  const auto next = input::open_reader<Task>(lines, request.value("format", ""), defaults);
  std::optional<input::Record<Task>> chosen;
  std::size_t seen = 0;
  while (auto record = next()) {
    if (seen++ == request.value("index", std::size_t{0})) chosen = std::move(record);
  }
  if (count != nullptr) *count = seen;
  if (!chosen) throw InputError("the text holds no puzzle");
  origin = chosen->origin;
  std::optional<Task> task = chosen->parse(origin);
  if (!task)
    throw InputError(origin.warnings.empty()
                         ? "this record is not a puzzle: it has no mate theme or no FEN tag"
                         : origin.warnings.back());
  return std::move(*task);
}

inline walk::Grid grid_in(const Json& request) {
  walk::Grid grid;
  for (const std::string_view row : split_words(request.at("text").get_ref<const std::string&>()))
    grid.add_row(row);
  return grid;
}

inline input::WalkTask walk_task_in(const Json& request) {
  input::WalkTask task{grid_in(request),
                       {notation::parse_tolls(clean_text(request.value("tolls", ""))), std::nullopt,
                        request.value("diagonal", false)}};
  const std::string lives = request.value("lives", "");
  if (trim(lives).empty()) return task;
  task.rules.lives = parse_integer(trim(lives));
  if (!task.rules.lives)
    throw InputError(concat("the lives must be a whole number, not ", quote(lives)));
  return task;
}

/// The position after the request's `played` moves.
inline Position after_played(Position position, const Json& request) {
  for (const Json& move : request.value("played", Json::array()))
    position = position.after(parse_move(position, move.get<std::string>()));
  return position;
}

}  // namespace mansuba::wasm
