#include "read/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

namespace mansuba::read {
namespace {

YamlNode copy_of(const YAML::Node& node, int depth, std::size_t& bytes) {
  using Shape = YamlNode::Shape;
  bytes += YamlNode::node_bytes + (node.IsScalar() ? node.Scalar().size() : 0);
  if (bytes > YamlNode::most_bytes || depth > YamlNode::deepest)
    throw InputError("it has too many values", 1);
  if (node.IsScalar()) return {Shape::scalar, node.Scalar()};
  if (!node.IsMap() && !node.IsSequence()) return {};
  YamlNode copy{node.IsMap() ? Shape::map : Shape::list};
  for (auto item = node.begin(); item != node.end(); ++item) {
    copy.items.push_back(
        copy_of(node.IsMap() ? item->second : YAML::Node(*item), depth + 1, bytes));
    if (node.IsMap()) copy.items.back().key = copy_of(item->first, YamlNode::deepest, bytes).scalar;
  }
  return copy;
}

}  // namespace

YamlNode parse_yaml(const std::string& text) {
  try {
    std::size_t bytes = 0;
    return copy_of(YAML::Load(text), 0, bytes);
  } catch (const YAML::Exception& error) {
    throw InputError(printable(error.msg), 1 + std::max(error.mark.line, 0));
  }
}

}  // namespace mansuba::read
