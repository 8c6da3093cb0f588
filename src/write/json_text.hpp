#pragma once

#include <utility>

#include "mansuba/notation.hpp"
#include "mansuba/tour_notation.hpp"
#include "write/parts.hpp"

namespace mansuba::write {

/// Where fairy moves have the same two squares, it also has the square of the capture between them,
/// and what the victim is promoted to: "c5d6d8q", "g1d4=n".
std::string uci_of(const problem::Step& step);

/// Streams JSON. An answer can have millions of moves, and a tree of objects would take a hundred
/// times their memory.
class Json {
 public:
  explicit Json(const Sink& sink) : sink_(sink) { text_.reserve(1000); }

  /// Starts a member, whose value is to follow. `name` needs no escapes.
  Json& open(std::string_view name) {
    part();
    add_quoted(name);
    text_ += ':';
    is_first_ = true;
    return *this;
  }

  /// A value that is JSON already.
  void raw(std::string_view json) {
    part();
    text_ += json;
  }

  /// A boolean, a whole number, a verdict, a move, text, or a list of any of them.
  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
      raw(value ? "true" : "false");
    } else if constexpr (std::is_integral_v<Value>) {
      raw(std::to_string(value));
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
      put_text(value);
    } else if constexpr (std::is_same_v<Value, problem::Step>) {
      value.is_fairy ? put_text(uci_of(value)) : put(value.move);
    } else if constexpr (requires { to_uci(value); }) {
      put_text(to_uci(value));
    } else if constexpr (requires { name_of(value); }) {
      put_text(name_of(value));
    } else {
      list([&] {
        for (const auto& item : value) put(item);
      });
    }
  }

  template <class Value>
  void add(std::string_view name, const Value& value) {
    open(name).put(value);
  }
  template <class Value>
  void add(std::string_view name, const std::optional<Value>& value) {
    if (value) add(name, *value);
  }
  void add_if(std::string_view name, bool holds) {
    if (holds) add(name, true);
  }

  template <class Fill>
  void list(const Fill& fill) {
    enclose("[]", fill);
  }
  template <class Fill>
  void object(const Fill& fill) {
    enclose("{}", fill);
  }
  void end_line() { sink_(text_ += '\n'); }

 private:
  void put_text(std::string_view text);

  void add_quoted(std::string_view text) {
    const std::size_t start = text_.size() + 1;
    text_.append(text.size() + 2, '"');
    text.copy(&text_[start], text.size());
  }

  void part() {
    if (!std::exchange(is_first_, false)) text_ += ',';
    if (text_.size() > (16 << 10)) sink_(std::exchange(text_, ""));
  }

  template <class Fill>
  void enclose(std::string_view brackets, const Fill& fill) {
    raw(brackets.substr(0, 1));
    is_first_ = true;
    fill();
    text_ += brackets[1];
    is_first_ = false;
  }

  const Sink& sink_;
  std::string text_;
  bool is_first_ = true;
};

/// The members for a chess record's answer.
void add_chess(const Audit& audit, Json& json);

}  // namespace mansuba::write
