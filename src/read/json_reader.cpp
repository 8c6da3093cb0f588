#include <nlohmann/json.hpp>

#include "read/draft.hpp"
#include "read/format.hpp"
#include "read/json_objects.hpp"
#include "read/row.hpp"

namespace mansuba::read {
namespace {

using notation::Among;
using notation::Meaning;

Record read_tour_object(const JsonObject& object, const Columns& columns,
                        const ReadOptions& options, Origin& origin) {
  const std::optional<std::size_t> board =
      columns.find("board") ? columns.find("board") : columns.find(Meaning::fen);
  if (!board) throw InputError("the record has no board");
  const bool is_solved =
      columns.is_ours && object.members[*columns.find("status")].text == "solved";
  std::vector<notation::Operation> operations;
  std::vector<Note> notes;
  for (std::size_t i = 0; i < object.members.size(); ++i) {
    const JsonMember& member = object.members[i];
    const Meaning meaning = columns.meanings[i];
    const bool is_answer =
        meaning == Meaning::result || meaning == Meaning::solution || meaning == Meaning::moves;
    if (i == board || member.text == "false" || (is_solved && meaning == Meaning::length)) continue;
    if (meaning == Meaning::tour) {
      operations.push_back({member.name, {}});
      if (member.text != "true") operations.back().operands = {member.text};
    } else if (meaning == Meaning::moves && is_solved) {
      notes.push_back({"par", member.text});
    } else if (!columns.is_ours || !is_answer) {
      notes.push_back({member.name, member.text, Note::Form::json, member.json});
    }
  }
  return read_tour(notation::split_whole_fen(object.members[*board].text).placement, operations,
                   std::move(notes), options.tour, origin);
}

std::optional<Record> read_object(JsonObject& object, const ReadOptions& options, Origin& origin) {
  if (object.fault) throw InputError(*object.fault);
  std::vector<std::string> names;
  names.reserve(object.members.size());
  for (const JsonMember& member : object.members) names.push_back(member.name);
  const Columns columns(std::move(names));
  if (options.subject == Subject::tour ||
      (options.subject == Subject::any && columns.find("rules")))
    return read_tour_object(object, columns, options, origin);
  std::vector<Cell> cells;
  bool has_fen = columns.find(Meaning::fen).has_value();
  for (JsonMember& member : object.members) {
    const Meaning meaning = columns.meanings[cells.size()];
    if (member.is_cut &&
        !(columns.is_ours && (meaning == Meaning::result || meaning == Meaning::solutions)))
      throw InputError(ErrorCode::out_of_range,
                       concat(quote(member.name), " is longer than the limit of 1 MiB"));
    has_fen = has_fen || notation::is_whole_fen(member.text);
    Cell& cell = cells.emplace_back(Cell{std::move(member.text), std::move(member.json)});
    const bool is_list = notation::is_list(meaning);
    if (meaning == Meaning::twins && cell.json.starts_with('{')) {
      for (const auto& [letter, twin] :
           nlohmann::json::parse(cell.json).get<nlohmann::json::object_t>())
        cell.items.push_back(
            concat(letter, ") ", twin.is_string() ? twin.get<std::string>() : twin.dump()));
    }
    if (!is_list || !cell.json.starts_with("[\"")) continue;
    for (const nlohmann::json& item : nlohmann::json::parse(cell.json))
      cell.items.push_back(item.is_string() ? item.get<std::string>() : item.dump());
  }
  if (!has_fen) throw InputError("this looks like JSON, but it holds no FEN");
  return read_row(std::move(cells), columns, options, origin);
}

}  // namespace

/// PGN too may start with a brace or a bracket, but not with a string or another one after it.
Evidence shows_json(const Preview& preview, Subject /*subject*/) {
  const Evidence start = first_line_where(preview, std::not_fn(is_comment));
  if (!start || !contains("{[", preview[*start].front())) return std::nullopt;
  const std::string& first = preview[*start];
  const std::string_view next =
      *start + 1 < preview.size() ? std::string_view(preview[*start + 1]) : "";
  const std::string_view rest = first.size() > 1 ? trim(std::string_view(first).substr(1)) : next;
  if (rest.empty()) return preview.size();
  const bool has_name = rest.starts_with('"') && contains(rest, ':');
  return (first.front() == '{' ? has_name || (rest == "}" && preview.size() <= 2)
                               : contains("\"{[]", rest.front()))
             ? start
             : std::nullopt;
}

void cut_json(const Input& input) {
  find_json_objects(input.lines, [&input](JsonObject object) {
    const std::size_t line = object.line;
    input.give({.line = line}, parsing(std::move(object), read_object));
  });
}

}  // namespace mansuba::read
