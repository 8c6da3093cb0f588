// The YAML documents in which Olive and YACPDB store problems.
#include <yaml-cpp/yaml.h>

#include <map>

#include "input/problem/popeye_options.hpp"
#include "problem/men_list.hpp"

namespace mansuba::input {
namespace {

/// A value, or the values of a list, or those of a map, joined where they nest.
std::vector<std::string> texts_of(const YAML::Node& node, int depth = 0) {
  if (!node.IsDefined()) return {};
  if (node.IsScalar()) return {node.Scalar()};
  std::vector<std::string> texts;
  // An alias may lead back to its own node.
  for (auto item = node.begin(); depth < 2 && item != node.end() && texts.size() < 200; ++item) {
    const std::string text =
        join(texts_of(node.IsMap() ? item->second : YAML::Node(*item), depth + 1), "-",
             [](const std::string& part) { return part.substr(0, 500); });
    if (!text.empty()) texts.push_back(text);
  }
  return texts;
}

std::string text_of(const YAML::Node& node) { return join(texts_of(node), ", ", std::identity{}); }

void read_men(const YAML::Node& sides, ProblemDraft& draft) {
  if (!sides.IsDefined() || !sides.IsMap())
    throw InputError("the record has no men under 'algebraic'");
  for (const auto& side : sides) {
    for (const std::string& man : texts_of(side.second)) {
      const std::string listed = concat(text_of(side.first), ' ', man);
      std::string_view text = listed;
      for (const auto& [square, piece] : problem::take_men(text, problem::dialects[0]))
        draft.put(square, piece);
      if (!trim(text).empty())
        throw InputError(concat("the fairy piece ", quote(man), " is not supported"));
    }
  }
}

ProblemTask to_task(const YAML::Node& entry, const ProblemTask::Defaults& defaults,
                    Origin& origin) {
  if (!entry.IsMap())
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
  if (const YAML::Node listed = entry["twins"]; listed.IsDefined() && !listed.IsNull()) {
    if (!listed.IsMap()) throw InputError("expected each twin under its letter");
    for (const auto& twin : listed) twins[text_of(twin.first)] = text_of(twin.second);
  }
  for (const auto& [letter, changes] : twins)
    draft.add_twin(letter == "a" ? "zeroposition " + changes : changes);
  return draft.finish();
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
          try {
            return to_task(YAML::Load(text), defaults, origin);
          } catch (const YAML::Exception& error) {
            throw InputError("this is not valid YAML: " + printable(error.msg),
                             origin.line + std::max(error.mark.line, 0));
          }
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
