// The YAML documents in which Olive and YACPDB store problems.
#include <map>

#include "base/whole_build.hpp"
#include "notation/olive.hpp"
#include "read/draft.hpp"
#include "read/format.hpp"
#include "read/olive_document.hpp"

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

/// The values of `keys` in that order, whatever the file's, and then any others.
std::vector<std::string> texts_in_order(const YamlNode& node, std::string_view keys,
                                        std::string (*text)(const YamlNode&)) {
  std::vector<std::string> texts;
  for (const std::string_view key : split_words(keys)) texts.push_back(text(node[key]));
  for (const YamlNode& item : node.items) {
    if (!is_one_of(item.key, keys)) texts.push_back(text(item));
  }
  std::erase(texts, "");
  return texts;
}

/// A source, an award or a date, as one would cite it: "feenschach, issue 2, no. 7100, 1965-02".
std::string citation_of(const YamlNode& node) {
  if (node.shape == YamlNode::Shape::map && node.key == "date")
    return join(texts_in_order(node, "year month day",
                               [](const YamlNode& number) {
                                 return (number.scalar.size() == 1 ? "0" : "") + text_of(number);
                               }),
                "-");
  if (node.shape == YamlNode::Shape::map)
    return join(texts_in_order(
                    node, "distinction name tourney volume issue round problemid pagenumber date",
                    citation_of),
                ", ");
  constexpr std::array<std::array<std::string_view, 2>, 6> labels{{{"volume", "vol. "},
                                                                   {"issue", "issue "},
                                                                   {"round", "round "},
                                                                   {"problemid", "no. "},
                                                                   {"pagenumber", "p. "},
                                                                   {"judges", "judged by "}}};
  const std::string text = text_of(node);
  for (const auto& [key, label] : labels) {
    if (node.key == key && !text.empty()) return concat(label, text);
  }
  return node.key == "tourney" && text == "ditto" ? "" : text;
}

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
    if (text.empty() || is_one_of(field.key, "id algebraic") || is_our_result(field)) continue;
    if (is_one_of(field.key, "source source-id date distinction award")) {
      source.insert(field.key == "source" ? source.begin() : source.end(), citation_of(field));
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
  Record record = draft.finish();
  const YamlNode results = entry[notation::olive_results_key];
  if (const std::string version = text_of(results["format"]); !version.empty() && version != "1")
    throw InputError(
        concat("the results have format ", quote(version), ", which is newer than this program"));
  const std::string stated = join(texts_of(results["stated-rights"]), " ");
  problem::Problem& composed = std::get<ChessPuzzle>(record.puzzle).problem;
  composed.leaves_castling_open &= !is_one_of("castling", stated);
  composed.leaves_en_passant_open &= !is_one_of("en-passant", stated);
  return record;
}

Record read_document(const std::string& text, const ReadOptions& options, Origin& origin) {
  require_whole_build();
  YamlNode entry;
  try {
    entry = parse_yaml(text);
  } catch (const InputError& error) {
    if (options.keeps_documents) origin.document = mended_document(text);
    throw InputError(concat("this is not valid YAML: ", error.what()),
                     origin.line + error.line() - 1);
  }
  if (options.keeps_documents) origin.document = own_document(text, entry);
  origin.is_restated = options.stipulation || !options.twins.empty() || options.duplex;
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
