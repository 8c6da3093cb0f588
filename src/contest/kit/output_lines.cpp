#include "contest/kit/output_lines.hpp"

#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

namespace mansuba::contest {

void OutputLines::advance() {
  ++number_;
  try {
    while (!ahead_ && !fault_) {
      const auto line = lines_.next();
      if (!line) break;
      const std::size_t length = line->find_last_not_of(" \t") + 1;
      if (length > 0) ahead_ = line->substr(0, length);
    }
  } catch (const InputError& error) {
    fault_ = concat("line ", error.line(), ": ", error.what());
  }
  current_ = ahead_ && number_ < lines_.line() ? "" : std::exchange(ahead_, std::nullopt);
}

std::optional<std::string> OutputLines::difference_from(
    const std::optional<std::string>& expected) const {
  if (current_ == expected) return std::nullopt;
  const auto shown = [](const std::optional<std::string>& line) -> std::string {
    return !line ? "the end of the output" : line->empty() ? "an empty line" : quote(*line);
  };
  return concat("line ", number_, ": expected ", shown(expected), ", but found ", shown(current_));
}

std::optional<std::string> OutputLines::expect(const std::optional<std::string>& expected) {
  std::optional<std::string> difference = difference_from(expected);
  if (!difference && current_) advance();
  return difference;
}

}  // namespace mansuba::contest
