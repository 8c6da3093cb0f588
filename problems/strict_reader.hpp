// Reads a judge's input byte by byte and forgives nothing. It needs only C++14, because problem
// packages carry it.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

namespace strict {

class Violation : public std::runtime_error {
 public:
  Violation(std::size_t at_line, const std::string& rule)
      : std::runtime_error(rule), line(at_line) {}

  std::size_t line;
};

inline void require(bool holds, std::size_t line, const std::string& rule) {
  if (!holds) throw Violation(line, rule);
}

class Reader {
 public:
  explicit Reader(std::string text) : text_(std::move(text)) {}

  std::size_t line() const { return line_; }

  // One or more printable ASCII characters.
  std::string word(const std::string& what) {
    const std::size_t start = at_;
    while (at_ < text_.size() && text_[at_] > ' ' && text_[at_] <= '~') ++at_;
    if (at_ == start) unexpected(what);
    return text_.substr(start, at_ - start);
  }

  int integer(const std::string& what, int least, int most) {
    const std::string digits = word(what);
    require(digits.find_first_not_of("0123456789") == std::string::npos &&
                (digits[0] != '0' || digits.size() == 1),
            line_, what + " must be written in digits, with no sign or leading zero");
    require(digits.size() < 10 && std::stoi(digits) >= least && std::stoi(digits) <= most, line_,
            what + " must be from " + std::to_string(least) + " to " + std::to_string(most));
    return std::stoi(digits);
  }

  // A whole line of exactly `length` of the `letters`.
  std::string row(std::size_t length, const std::string& letters) {
    std::string found = word("a row");
    const std::size_t stranger = found.find_first_not_of(letters);
    require(stranger == std::string::npos, line_,
            "column " + std::to_string(stranger + 1) + " must hold one of " + letters);
    require(found.size() == length, line_,
            "a row must have " + std::to_string(length) + " characters in one run, not " +
                std::to_string(found.size()));
    line_end();
    return found;
  }

  void space() { take(' ', "one space"); }

  void line_end(const std::string& what = "the end of the line") {
    take('\n', what);
    ++line_;
  }

  void file_end() const {
    if (at_ < text_.size()) unexpected("the end of the file");
  }

 private:
  void take(char expected, const std::string& what) {
    if (at_ == text_.size() || text_[at_] != expected) unexpected(what);
    ++at_;
  }

  std::string next_described() const {
    if (at_ == text_.size()) return "the end of the file";
    const char next = text_[at_];
    if (next == '\n') return "a line break";
    if (next == '\r') return "a carriage return (lines end in LF alone)";
    if (next == ' ' || next == '\t') return next == ' ' ? "a space" : "a tab";
    if (next > ' ' && next <= '~') return std::string("'") + next + "'";
    return "a byte that is not printable ASCII, such as a byte-order mark";
  }

  [[noreturn]] void unexpected(const std::string& what) const {
    throw Violation(line_, "expected " + what + ", but found " + next_described());
  }

  std::string text_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
};

}  // namespace strict
