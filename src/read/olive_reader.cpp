// The YAML documents in which Olive and YACPDB store problems.
#include <map>

#include "model/men_list.hpp"
#include "read/draft.hpp"
#include "read/format.hpp"
#include "read/yaml.hpp"

namespace mansuba::read {
namespace {

/// A value, or the values of a list, or those of a map, joined where they nest.
std::vector<std::string> texts_of(const YamlNode& node) {
  if (node.shape == YamlNode::Shape::scalar) return {node.scalar};
  std::vector<std::string> texts;
  for (const YamlNode& item : node.items) {
    const std::string text = join(texts_of(item), "-");
    if (!text.empty()) texts.push_back(text);
  }
  return texts;
}

std::string text_of(const YamlNode& node) { return join(texts_of(node), ", "); }

void read_men(const YamlNode& sides, Draft& draft) {
  if (sides.shape != YamlNode::Shape::map)
    throw InputError("the record has no men under 'algebraic'");
  for (const YamlNode& side : sides.items) {
    for (const std::string& man : texts_of(side)) {
      const std::string listed = concat(side.key, ' ', man);
      std::string_view text = listed;
      for (const auto& [square, piece] :
           problem::take_men(text, problem::dialects[0], &draft.problem().fairy_men))
        draft.put(square, piece);
      if (!trim(text).empty()) problem::fairy_role_named(man, &draft.problem().fairy_men);
    }
  }
}

void read_twins(const YamlNode& listed, Draft& draft) {
  if (listed.shape != YamlNode::Shape::map) throw InputError("expected each twin under its letter");
  std::map<std::string, std::string> twins;
  for (const YamlNode& twin : listed.items) twins[twin.key] = text_of(twin);
  for (const auto& twin : twins) draft.add_twin({twin.first, twin.second});
}

Record to_record(const YamlNode& entry, const ReadOptions& options, Origin& origin) {
  using notation::Meaning;
  if (entry.shape != YamlNode::Shape::map)
    throw InputError("expected a problem's fields, such as 'algebraic' and 'stipulation'");
  origin.id = text_of(entry["id"]);
  Draft draft(options, origin);
  draft.puzzle().is_listed = true;
  read_men(entry["algebraic"], draft);
  std::vector<std::string> source;
  for (const YamlNode& field : entry.items) {
    const Meaning meaning = meaning_of(field.key, notation::Among::tags);
    const std::string text = text_of(field);
    if (text.empty() || is_one_of(field.key, "id algebraic")) continue;
    if (is_one_of(field.key, "source source-id date distinction award")) {
      source.insert(field.key == "source" ? source.begin() : source.end(), text);
    } else if (meaning == Meaning::twins) {
      read_twins(field, draft);
    } else if (notation::is_list(meaning) || meaning == Meaning::options) {
      for (const std::string& item : texts_of(field)) draft.add(meaning, {field.key, item});
    } else {
      // YACPDB has conditions that Popeye lacks among its keywords.
      const auto fairy = field.key == "keywords" ? problem::fairy_word_in(text) : std::nullopt;
      if (fairy) draft.add_condition(*fairy);
      draft.add(meaning, {field.key, text});
    }
  }
  if (!source.empty()) draft.record().sources = {join(source, ", ")};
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

}  // namespace

Reader open_olive(LineReader& lines, const Preview& /*preview*/, const ReadOptions& options) {
  return [&lines, &options]() -> std::optional<Entry> {
    std::string text;
    std::size_t first_line = 0;
    while (const auto line = lines.next()) {
      const bool is_boundary =
          starts_document(*line) || (line->starts_with("...") && trim(*line) == "...");
      if (is_boundary && first_line != 0) break;
      if (first_line == 0 && (is_boundary || trim(*line).empty() || is_comment(trim(*line))))
        continue;
      if (first_line == 0) first_line = lines.line();
      text += concat(*line, '\n');
      if (text.size() > LineReader::max_line_bytes)
        throw InputError("the problem is longer than the limit of 1 MiB", first_line);
    }
    if (first_line == 0) return std::nullopt;
    return Entry{{.line = first_line}, [&options, text = std::move(text)](Origin& origin) {
                   return to_record(parse_document(text, origin.line), options, origin);
                 }};
  };
}

Evidence shows_olive(const Preview& preview, Subject /*subject*/) {
  return first_line_where(preview,
                          [](const std::string& line) { return line.starts_with("algebraic:"); });
}

}  // namespace mansuba::read
