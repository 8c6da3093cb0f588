// The page's YAML parser is written in JavaScript; see web/src/core/yaml.ts.
#include "read/yaml.hpp"

#include <emscripten.h>

#include <cstdlib>
#include <memory>
#include <new>
#include <nlohmann/json.hpp>

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

// It copies the reply itself, because Emscripten's helpers for that differ between versions.
// clang-format off
EM_JS(char*, yaml_to_json, (const char* text, int deepest, int most, int each), {
  const json = Module["parseYaml"](UTF8ToString(text), deepest, most, each);
  const bytes = new TextEncoder().encode(json);
  const address = _malloc(bytes.length + 1);
  if (address) {
    HEAPU8.set(bytes, address);
    HEAPU8[address + bytes.length] = 0;
  }
  return address;
})
// clang-format on

namespace mansuba::read {
namespace {

YamlNode node_of(const nlohmann::ordered_json& json) {
  using Shape = YamlNode::Shape;
  if (json.is_string()) return {Shape::scalar, json.get<std::string>()};
  if (!json.is_structured()) return {};
  YamlNode node{json.is_object() ? Shape::map : Shape::list};
  for (auto item = json.begin(); item != json.end(); ++item) {
    node.items.push_back(node_of(*item));
    if (json.is_object()) node.items.back().key = item.key();
  }
  return node;
}

}  // namespace

YamlNode parse_yaml(const std::string& text) {
  const std::unique_ptr<char, decltype(&std::free)> parsed(
      yaml_to_json(text.c_str(), YamlNode::deepest, YamlNode::most_bytes, YamlNode::node_bytes),
      std::free);
  if (!parsed) throw std::bad_alloc();
  const nlohmann::ordered_json reply =
      nlohmann::ordered_json::parse(std::string_view(parsed.get()));
  if (reply.contains("error"))
    throw InputError(printable(reply.value("error", "")), reply.at("line").get<std::size_t>());
  return node_of(reply.at("document"));
}

}  // namespace mansuba::read
