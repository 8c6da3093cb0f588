#pragma once

#include "chess/names.hpp"
#include "mansuba/notation.hpp"
#include "report/json.hpp"
#include "report/pictures.hpp"

/// What the page asks of the core. web/src/core.ts has the types of the requests and the replies.
namespace mansuba::wasm {

using report::Json;

struct Question {
  std::string_view name;
  /// Reads a text into the fields that the page edits, and counts its records.
  Json (*read)(const Json& request, input::Origin& origin, std::size_t& count);
  /// Draws a puzzle, perhaps after some moves.
  void (*view)(const Json& request, Json& reply);
  Json (*solve)(const Json& request, const Budget& budget);
};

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

inline std::vector<std::string> rows_of(const board::Placement& board) {
  std::vector<std::string> rows(board.ranks, std::string(board.files, '.'));
  for (const tour::Man& man : board.men)
    rows[board.ranks - 1 - man.square.rank][man.square.file] = chess::piece_letter(man.piece);
  return rows;
}

/// Runs `check`, and keeps its complaint beside the picture.
template <class Check>
void note_fault(Json& reply, Check check) {
  try {
    check();
  } catch (const InputError& error) {
    reply["fault"] = error.what();
  }
}

/// `record` is what the command prints with --json.
template <class Audit>
Json reply_for(const Audit& audit, const Json& request, const std::string& summary) {
  return {{"record", Json::parse(report::output_named<Audit>("json").text_of({}, audit))},
          {"summary", summary},
          {"svg", report::picture({.id = request.value("title", "")}, audit)}};
}

}  // namespace mansuba::wasm
