#include "input/mate/fields.hpp"
#include "notation/fen.hpp"
#include "notation/json_objects.hpp"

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
  return [defaults,
          objects = notation::JsonObjects(lines)]() mutable -> std::optional<Record<MateTask>> {
    std::optional<notation::JsonObject> next = objects.next();
    if (!next) return std::nullopt;
    const std::size_t line = next->line;
    return Record<MateTask>{
        {.line = line}, [defaults, object = std::move(*next)](Origin& origin) {
          if (object.fault) throw InputError(*object.fault);
          const Fields fields(object.names);
          if (!fields.find(Field::fen) &&
              std::none_of(object.values.begin(), object.values.end(), notation::is_whole_fen))
            throw InputError("this looks like JSON, but it holds no FEN");
          return read_fields(object.values, fields, defaults, origin);
        }};
  };
}

}  // namespace

extern constexpr Format<MateTask> json_format{"json", shows_json, open_json};

}  // namespace mansuba::input
