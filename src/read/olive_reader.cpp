// The YAML documents in which Olive and YACPDB store problems.
#include <map>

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
           problem::take_men(text, problem::dialects[0], &draft.problem().unknown_men))
        draft.put(square, piece);
      if (!trim(text).empty()) problem::unknown_role_named(man, &draft.problem().unknown_men);
    }
  }
}

void read_twins(const YamlNode& listed, Draft& draft) {
  if (listed.shape != YamlNode::Shape::map) throw InputError("expected each twin under its letter");
  std::map<std::string, std::string> twins;
  for (const YamlNode& twin : listed.items) twins[twin.key] = text_of(twin);
  // Olive goes by their order, whatever their letters.
  for (const auto& twin : twins) draft.add_twin({twin.first == "a" ? "a" : "", twin.second});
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
    if (field.key == "legend" && !field.items.empty()) draft.add_condition(field.items[0].key);
    if (text.empty() || is_one_of(field.key, "id algebraic")) continue;
    if (is_one_of(field.key, "source source-id date distinction award")) {
      source.insert(field.key == "source" ? source.begin() : source.end(), text);
    } else if (meaning == Meaning::twins) {
      read_twins(field, draft);
    } else if (notation::is_list(meaning) || meaning == Meaning::options) {
      for (const std::string& item : texts_of(field)) draft.add(meaning, {field.key, item});
    } else {
      // YACPDB has conditions that Popeye lacks among its keywords.
      if (field.key == "keywords") draft.suspect(text);
      draft.add(meaning, {field.key, text});
    }
  }
  if (!source.empty()) draft.record().sources = {join(source, ", ")};
  return draft.finish();
}

Record read_document(const std::string& text, const ReadOptions& options, Origin& origin) {
  YamlNode entry;
  try {
    entry = parse_yaml(text);
  } catch (const InputError& error) {
    throw InputError(concat("this is not valid YAML: ", error.what()),
                     origin.line + error.line() - 1);
  }
  return to_record(entry, options, origin);
}

}  // namespace

void cut_olive(const Input& input) {
  std::string text;
  std::size_t first_line = 0;
  const auto end_document = [&] {
    if (!text.empty())
      input.give({.line = first_line}, parsing(std::exchange(text, ""), read_document));
  };
  while (const auto line = input.lines.next()) {
    if ((line->starts_with("---") && (line->size() == 3 || is_blank((*line)[3]))) ||
        (line->starts_with("...") && trim(*line) == "...")) {
      end_document();
    } else if (!text.empty() || !(trim(*line).empty() || is_comment(trim(*line)))) {
      if (text.empty()) first_line = input.lines.line();
      require_short(text += concat(*line, '\n'), first_line);
    }
  }
  end_document();
}

Evidence shows_olive(const Preview& preview, Subject /*subject*/) {
  return first_line_where(preview,
                          [](const std::string& line) { return line.starts_with("algebraic:"); });
}

}  // namespace mansuba::read
