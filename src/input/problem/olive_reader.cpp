// The YAML documents in which Olive and YACPDB store problems.
#include <map>

#include "input/problem/popeye_options.hpp"
#include "input/problem/yaml.hpp"
#include "problem/men_list.hpp"

namespace mansuba::input {
namespace {

/// A value, or the values of a list, or those of a map, joined where they nest.
std::vector<std::string> texts_of(const YamlNode& node) {
  if (node.shape == YamlNode::Shape::scalar) return {node.scalar};
  std::vector<std::string> texts;
  for (const YamlNode& item : node.items) {
    const std::string text = join(texts_of(item), "-", std::identity{});
    if (!text.empty()) texts.push_back(text);
  }
  return texts;
}

std::string text_of(const YamlNode& node) { return join(texts_of(node), ", ", std::identity{}); }

void read_men(const YamlNode& sides, ProblemDraft& draft) {
  if (sides.shape != YamlNode::Shape::map)
    throw InputError("the record has no men under 'algebraic'");
  for (const YamlNode& side : sides.items) {
    for (const std::string& man : texts_of(side)) {
      const std::string listed = concat(side.key, ' ', man);
      std::string_view text = listed;
      for (const auto& [square, piece] : problem::take_men(text, problem::dialects[0]))
        draft.put(square, piece);
      if (!trim(text).empty())
        throw InputError(concat("the fairy piece ", quote(man), " is not supported"));
    }
  }
}

ProblemTask to_task(const YamlNode& entry, const ProblemTask::Defaults& defaults, Origin& origin) {
  if (entry.shape != YamlNode::Shape::map)
    throw InputError("expected a problem's fields, such as 'algebraic' and 'stipulation'");
  origin.id = text_of(entry["id"]);
  ProblemDraft draft(defaults, origin);
  draft.task.authors = texts_of(entry["authors"]);
  for (const char* field : {"source", "source-id", "date", "distinction", "award"}) {
    if (std::string text = text_of(entry[field]); !text.empty())
      draft.task.sources.push_back(std::move(text));
  }
  if (!draft.task.sources.empty())
    draft.task.sources = {join(draft.task.sources, ", ", std::identity{})};
  for (const std::string& option : texts_of(entry["options"])) {
    std::string_view text = option;
    take_options(text, problem::dialects[0], draft);
    if (!trim(text).empty())
      throw InputError(concat("the condition ", quote(option), " is not supported"));
  }
  read_men(entry["algebraic"], draft);
  if (const std::string stipulation = text_of(entry["stipulation"]); !stipulation.empty())
    draft.stipulate(stipulation);
  draft.intend(text_of(entry["intended-solutions"]));
  std::map<std::string, std::string> twins;
  if (const YamlNode listed = entry["twins"]; listed.shape != YamlNode::Shape::nothing) {
    if (listed.shape != YamlNode::Shape::map)
      throw InputError("expected each twin under its letter");
    for (const YamlNode& twin : listed.items) twins[twin.key] = text_of(twin);
  }
  for (const auto& [letter, changes] : twins)
    draft.add_twin(letter == "a" ? "zeroposition " + changes : changes);
  return draft.finish();
}

YamlNode parse_document(const std::string& text, std::size_t first_line) {
  try {
    return parse_yaml(text);
  } catch (const InputError& error) {
    throw InputError(concat("this is not valid YAML: ", error.what()),
                     first_line + error.line() - 1);
  }
}

bool starts_document(std::string_view line) {
  return line.starts_with("---") && (line.size() == 3 || is_blank(line[3]));
}

Reader<ProblemTask> open_olive(LineReader& lines, const Preview& /*preview*/,
                               const ProblemTask::Defaults& defaults) {
  return [&lines, &defaults]() -> std::optional<Record<ProblemTask>> {
    std::string text;
    std::size_t first_line = 0;
    while (const auto line = lines.next()) {
      const bool is_boundary = starts_document(*line) || trim(*line) == "...";
      if (is_boundary && first_line != 0) break;
      if (first_line == 0 && (is_boundary || trim(*line).empty() || is_comment(trim(*line))))
        continue;
      if (first_line == 0) first_line = lines.line();
      text += concat(*line, '\n');
      if (text.size() > LineReader::max_line_bytes)
        throw InputError("the problem is longer than the limit of 1 MiB", first_line);
    }
    if (first_line == 0) return std::nullopt;
    return Record<ProblemTask>{
        {.line = first_line}, [&defaults, text = std::move(text)](Origin& origin) {
          return to_task(parse_document(text, origin.line), defaults, origin);
        }};
  };
}

Evidence shows_olive(const Preview& preview) {
  return first_line_where(preview,
                          [](const std::string& line) { return line.starts_with("algebraic:"); });
}

}  // namespace

extern constexpr Format<ProblemTask> olive_format{"olive", shows_olive, open_olive};

}  // namespace mansuba::input
