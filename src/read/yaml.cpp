#include "read/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <optional>
#include <sstream>
#include <utility>

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

namespace mansuba::read {
namespace {

constexpr std::ptrdiff_t most_separators = 40'000;

/// Builds a document from the parser's events, and gives up as soon as it is too large.
class Builder final : public YAML::EventHandler {
 public:
  YamlNode document;

 private:
  using Shape = YamlNode::Shape;
  using Anchor = YAML::anchor_t;
  using Style = YAML::EmitterStyle::value;

  struct Open {
    YamlNode node;
    Anchor anchor;
    std::optional<std::string> key{};
  };

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, Anchor anchor) override { add({}, anchor); }
  void OnAlias(const YAML::Mark& /*mark*/, Anchor anchor) override {
    if (!anchored_.contains(anchor)) refuse();  // it lies within itself
    for (const YamlNode& item : anchored_[anchor].items) count(item, open_.size() + 1);
    add(anchored_[anchor], 0);
  }
  void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, Anchor anchor,
                const std::string& value) override {
    add({Shape::scalar, value}, anchor);
  }
  void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, Anchor anchor,
                       Style /*style*/) override {
    open(Shape::list, anchor);
  }
  void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, Anchor anchor,
                  Style /*style*/) override {
    open(Shape::map, anchor);
  }
  void OnSequenceEnd() override { OnMapEnd(); }
  void OnMapEnd() override {
    Open whole = std::move(open_.back());
    open_.pop_back();
    add(std::move(whole.node), whole.anchor);
  }

  [[noreturn]] static void refuse() { throw InputError("it has too many values", 1); }

  void count(const YamlNode& node, std::size_t depth) {
    bytes_ += YamlNode::node_bytes + node.scalar.size() + node.key.size();
    if (bytes_ > YamlNode::most_bytes || depth > YamlNode::deepest) refuse();
    for (const YamlNode& item : node.items) count(item, depth + 1);
  }

  void open(Shape shape, Anchor anchor) {
    count({}, open_.size());
    open_.push_back({{shape}, anchor});
  }

  void add(YamlNode node, Anchor anchor) {
    if (node.items.empty() || anchor != 0) count(node, open_.size());
    if (anchor != 0) anchored_[anchor] = node;
    if (open_.empty()) {
      document = std::move(node);
    } else if (Open& parent = open_.back(); parent.node.shape == Shape::map && !parent.key) {
      parent.key = std::move(node.scalar);
    } else {
      node.key = std::exchange(parent.key, std::nullopt).value_or("");
      parent.node.items.push_back(std::move(node));
    }
  }

  std::vector<Open> open_;
  std::map<Anchor, YamlNode> anchored_;
  std::size_t bytes_ = 0;
};

}  // namespace

YamlNode parse_yaml(const std::string& text) try {
  // The parser may hold all the values of a list in brackets before it hands on the first.
  const auto parts_values = [](char c) { return contains(",:[]{}", c); };
  if (std::count_if(text.begin(), text.end(), parts_values) > most_separators)
    throw InputError("it has too many values", 1);
  std::istringstream stream(text);
  Builder builder;
  YAML::Parser(stream).HandleNextDocument(builder);
  return std::move(builder.document);
} catch (const YAML::Exception& error) {
  throw InputError(printable(error.msg), 1 + std::max(error.mark.line, 0));
}

}  // namespace mansuba::read
