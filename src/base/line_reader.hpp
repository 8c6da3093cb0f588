#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/byte_source.hpp"
#include "base/encoding.hpp"

namespace mansuba {

/// Streams lines of clean UTF-8, whatever the encoding and line ends of the source. Every format is
/// read through this class, so all forgive the same things.
class LineReader {
 public:
  static constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

  explicit LineReader(ByteSource& source) : source_(source) {}

  /// The next line without its end, valid until the next call. Throws `InputError` for binary data
  /// and for a line past the limit.
  std::optional<std::string_view> next();

  /// The next line that is not blank, trimmed.
  std::optional<std::string_view> next_filled();

  /// The number of the line last returned.
  [[nodiscard]] std::size_t line() const { return line_; }

  /// The size of all lines returned so far.
  [[nodiscard]] std::size_t bytes_read() const { return bytes_read_; }

  /// Their share of the text that has been taken from the source.
  [[nodiscard]] double share_returned() const {
    return static_cast<double>(bytes_read_) /
           static_cast<double>(bytes_read_ + text_.size() - cursor_ + 1);
  }

  /// Copies of the next `count` lines that are not blank, trimmed, without consuming them. It waits
  /// for a paused writer only until it has `least`. Of a line past the limit it gives the start.
  std::vector<std::string> preview(std::size_t count, std::size_t least);

  /// For a format whose lines may be of any length: as `next`, but a long line comes in pieces.
  struct Piece {
    std::string_view text;
    bool ends_line;
  };
  std::optional<Piece> next_piece();

  /// Once for a file, after the first line whose encoding had to be guessed: a warning of that.
  std::optional<std::string> take_encoding_warning() {
    return std::exchange(encoding_warning_, std::nullopt);
  }

 private:
  enum class Wait : bool { no, yes };

  /// Where the line that starts `offset` bytes past the cursor ends, counted likewise. For a line
  /// past the limit, some place past the limit.
  std::optional<std::size_t> find_line_end(std::size_t offset, std::size_t line, Wait wait);
  std::string_view take(std::size_t length, bool ends_line);
  void note_guess(std::string_view encoding);
  void refill();
  void read_raw(std::string& into);
  void unify_line_ends(std::size_t from);

  ByteSource& source_;
  std::optional<Encoding> encoding_;
  std::string undecoded_;
  std::string text_;
  std::string cleaned_;
  std::optional<std::string> encoding_warning_;
  std::size_t cursor_ = 0;
  std::size_t line_ = 0;
  std::size_t bytes_read_ = 0;
  std::size_t chunk_bytes_ = 2048;  // grows, so that a tiny input touches little memory
  bool after_carriage_return_ = false;
  bool plain_ = true;  // nothing in the buffer needs cleaning
  bool exhausted_ = false;
  bool is_within_line_ = false;
  bool has_guessed_ = false;
};

}  // namespace mansuba
