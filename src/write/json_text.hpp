#pragma once

#include <utility>

#include "write/parts.hpp"

namespace mansuba::write {

std::string json_string(std::string_view text);

/// Streams one JSON object. An answer can have millions of moves, and a tree of objects would take
/// a hundred times their memory.
class JsonObject {
 public:
  explicit JsonObject(const Sink& sink) : sink_(sink) {}

  /// Starts a member, whose value the caller gives to the sink. `name` needs no escapes.
  const Sink& open(std::string_view name) {
    sink_(concat(std::exchange(separator_, ','), '"', name, "\":"));
    return sink_;
  }

  /// A boolean, a whole number, a verdict or text.
  template <class Value>
  void add(std::string_view name, const Value& value) {
    open(name)(text_of(value));
  }
  template <class Value>
  void add(std::string_view name, const std::optional<Value>& value) {
    if (value) add(name, *value);
  }
  void add_if(std::string_view name, bool holds) {
    if (holds) add(name, true);
  }
  template <class Items, class Convert = std::identity>
  void add_list(std::string_view name, const Items& items, Convert convert = {}) {
    open(name)(list_of(items, convert));
  }
  void close() { sink_(separator_ == '{' ? "{}" : "}"); }

  template <class Items, class Convert = std::identity>
  static std::string list_of(const Items& items, Convert convert = {}) {
    return '[' + join(items, ",", [&](const auto& item) { return text_of(convert(item)); }) + ']';
  }

 private:
  template <class Value>
  static std::string text_of(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
      return value ? "true" : "false";
    } else if constexpr (std::is_integral_v<Value>) {
      return concat(value);
    } else if constexpr (std::is_same_v<Value, Verdict>) {
      return json_string(name_of(value));
    } else {
      return json_string(value);
    }
  }

  const Sink& sink_;
  char separator_ = '{';
};

/// The members for a chess record's answer.
void add_chess(const Audit& audit, JsonObject& json, const Sink& sink);

}  // namespace mansuba::write
