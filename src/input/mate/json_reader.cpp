#include "input/json_objects.hpp"
#include "input/mate/fields.hpp"
#include "notation/fen.hpp"

namespace mansuba::input {
namespace {

/// PGN too may start with a brace or a bracket, but not with a string or another one after it.
Evidence shows_json(const Preview& preview) {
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

Reader<MateTask> open_json(LineReader& lines, const Preview& /*preview*/,
                           const MateTask::Defaults& defaults) {
  return [defaults, objects = JsonObjects(lines)]() mutable -> std::optional<Record<MateTask>> {
    std::optional<JsonObject> next = objects.next();
    if (!next) return std::nullopt;
    std::vector<std::string> names;
    std::vector<std::string> values;
    names.reserve(next->members.size());
    values.reserve(next->members.size());
    for (JsonMember& member : next->members) {
      std::replace_if(member.text.begin(), member.text.end(), is_blank, ' ');
      names.push_back(std::move(member.name));
      values.push_back(std::move(member.text));
    }
    return Record<MateTask>{
        {.line = next->line},
        [defaults, fault = next->fault, names = std::move(names),
         values = std::move(values)](Origin& origin) {
          if (fault) throw InputError(*fault);
          const Fields fields(names);
          if (!fields.find(Field::fen) &&
              std::none_of(values.begin(), values.end(), notation::is_whole_fen))
            throw InputError("this looks like JSON, but it holds no FEN");
          return read_fields(values, fields, defaults, origin);
        }};
  };
}

}  // namespace

extern constexpr Format<MateTask> json_format{"json", shows_json, open_json};

}  // namespace mansuba::input
