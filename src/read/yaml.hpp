#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mansuba::read {

/// A value of a YAML document, as text.
struct YamlNode {
  enum class Shape : char { nothing, scalar, list, map };

  /// Aliases can make a short document endless or huge, so one past these limits is refused. Each
  /// value counts as its text and `node_bytes`.
  static constexpr int deepest = 8;
  static constexpr std::size_t most_bytes = 2 << 20;
  static constexpr std::size_t node_bytes = 100;

  Shape shape = Shape::nothing;
  std::string scalar{};
  /// Under which it stands in a map.
  std::string key{};
  std::vector<YamlNode> items{};

  /// Nothing, for a key that it lacks.
  [[nodiscard]] YamlNode operator[](std::string_view name) const {
    for (const YamlNode& item : items) {
      if (item.key == name) return item;
    }
    return {};
  }
};

/// The command and the page each link their own parser. Throws `InputError`, with a line that
/// counts from 1 in `text`.
YamlNode parse_yaml(const std::string& text);

}  // namespace mansuba::read
