#include <algorithm>

#include "mansuba/source.hpp"
#include "mansuba/text.hpp"

namespace mansuba {
namespace {

constexpr std::size_t max_chunk_bytes = std::size_t{1} << 16;

bool is_plain(std::string_view text) {
  // The loop has no early exit, so that it is vectorised. A byte that is not plain ASCII has its
  // top bit set, and NUL gets it when 1 is subtracted.
  unsigned char bits = 0;
  for (const char c : text) {
    const int odd_controls = int{c == '\x1A'} | int{c == '\v'} | int{c == '\f'};
    bits |= static_cast<unsigned char>(c | (c - 1) | odd_controls << 7);
  }
  return bits < 0x80;
}

std::string clean_line(std::string_view text, std::size_t line) {
  // Some exporters write a C string's end mark too.
  if (text.ends_with('\0') && (line > 1 || text.front() != '\0')) text.remove_suffix(1);
  if (contains(text, '\0'))
    throw InputError("this is binary data, not text", line)
        .advising("UTF-16 without a mark needs --encoding");
  return clean_text(text);
}

}  // namespace

std::optional<std::string_view> LineReader::next() {
  const auto end = find_line_end(0, line_ + 1, Wait::yes);
  if (!end) return std::nullopt;
  if (*end > max_line_bytes)
    throw InputError(ErrorCode::out_of_range,
                     concat("the line is longer than the limit of ", max_line_bytes, " bytes"),
                     line_ + 1);
  return take(*end, true);
}

std::optional<LineReader::Piece> LineReader::next_piece() {
  const auto end = find_line_end(0, line_ + (is_within_line_ ? 0 : 1), Wait::yes);
  if (!end) return std::nullopt;
  if (*end <= max_line_bytes) return Piece{take(*end, true), true};
  std::size_t length = max_line_bytes;
  while (length > max_line_bytes - 4 && (text_[cursor_ + length] & 0xC0) == 0x80)
    --length;  // a whole character
  return Piece{take(length, false), false};
}

std::string_view LineReader::take(std::size_t length, bool ends_line) {
  const std::string_view text = std::string_view(text_).substr(cursor_, length);
  cursor_ += length + (ends_line ? 1 : 0);
  bytes_read_ += length + (ends_line ? 1 : 0);
  if (!std::exchange(is_within_line_, !ends_line)) ++line_;
  if (plain_ || is_plain(text)) return text;
  cleaned_ = clean_line(text, line_);
  return cleaned_;
}

std::optional<std::string_view> LineReader::next_filled() {
  while (const auto text = next()) {
    if (const std::string_view filled = trim(*text); !filled.empty()) return filled;
  }
  return std::nullopt;
}

std::vector<std::string> LineReader::preview(std::size_t count, std::size_t least) {
  std::vector<std::string> lines;
  std::size_t offset = 0;
  for (std::size_t line = line_ + 1;
       lines.size() < count && (offset < max_line_bytes || lines.empty()); ++line) {
    try {
      const auto end = find_line_end(offset, line, lines.size() < least ? Wait::yes : Wait::no);
      if (!end) break;
      const std::string text = clean_line(text_.substr(cursor_ + offset, *end - offset), line);
      if (!trim(text).empty()) lines.emplace_back(trim(text));
      if (*end - offset > max_line_bytes) return lines.empty() ? std::vector{text} : lines;
      offset = *end + 1;
      if (!lines.empty()) continue;
      // Blank lines at the start are dropped, so that any number of them takes no memory.
      take(std::exchange(offset, 0) - 1, true);
    } catch (const InputError&) {
      // A later fault is reported when reading gets there, after the records before it.
      if (lines.empty()) throw;
      break;
    }
  }
  return lines;
}

std::optional<std::size_t> LineReader::find_line_end(std::size_t offset, std::size_t line,
                                                     Wait wait) {
  for (std::size_t searched = offset;;) {
    const std::size_t found = text_.find('\n', cursor_ + searched);
    searched = std::min(found, text_.size()) - cursor_;
    if (found != std::string::npos || searched - offset > max_line_bytes) return searched;
    if (exhausted_ || (wait == Wait::no && !source_.is_ready())) return std::nullopt;
    try {
      refill();
    } catch (const InputError& error) {
      throw InputError(error.code(), error.what(), line);
    }
  }
}

void LineReader::refill() {
  text_.erase(0, cursor_);
  cursor_ = 0;
  const std::size_t kept = text_.size();
  text_.resize(kept + chunk_bytes_);
  std::size_t count = 0;
  try {
    count = source_.read({text_.data() + kept, chunk_bytes_});
  } catch (const InputError&) {
    text_.resize(kept);
    throw;
  }
  text_.resize(kept + count);
  exhausted_ = count == 0;
  if (2 * count > chunk_bytes_) chunk_bytes_ = std::min(2 * chunk_bytes_, max_chunk_bytes);
  unify_line_ends(kept);
  if (exhausted_ && (!text_.empty() || is_within_line_) && !text_.ends_with('\n')) text_ += '\n';
  plain_ = is_plain(text_);
}

void LineReader::unify_line_ends(std::size_t from) {
  std::size_t out = from;
  while (from < text_.size()) {
    if (after_carriage_return_ && text_[from] == '\n') ++from;
    const std::size_t end = std::min(text_.find('\r', from), text_.size());
    if (out != from) std::char_traits<char>::move(&text_[out], &text_[from], end - from);
    out += end - from;
    after_carriage_return_ = end < text_.size();
    if (after_carriage_return_) text_[out++] = '\n';
    from = end + 1;
  }
  text_.resize(out);
}

}  // namespace mansuba
