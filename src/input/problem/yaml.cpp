#include "input/problem/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include "base/text.hpp"
#include "mansuba/error.hpp"

namespace mansuba::input {
namespace {

YamlNode copy_of(const YAML::Node& node, int depth, std::size_t& nodes) {
  using Shape = YamlNode::Shape;
  if (++nodes > YamlNode::most_nodes) throw InputError("it has too many values", 1);
  if (node.IsScalar()) return {Shape::scalar, node.Scalar().substr(0, YamlNode::longest_scalar)};
  if (!node.IsMap() && !node.IsSequence()) return {};
  YamlNode copy{node.IsMap() ? Shape::map : Shape::list};
  for (auto item = node.begin(); depth < YamlNode::deepest && item != node.end(); ++item) {
    copy.items.push_back(
        copy_of(node.IsMap() ? item->second : YAML::Node(*item), depth + 1, nodes));
    if (node.IsMap()) copy.items.back().key = copy_of(item->first, YamlNode::deepest, nodes).scalar;
  }
  return copy;
}

}  // namespace

YamlNode parse_yaml(const std::string& text) {
  try {
    std::size_t nodes = 0;
    return copy_of(YAML::Load(text), 0, nodes);
  } catch (const YAML::Exception& error) {
    throw InputError(printable(error.msg), 1 + std::max(error.mark.line, 0));
  }
}

}  // namespace mansuba::input
