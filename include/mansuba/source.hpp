// Example:
//   StringSource source("first\r\n\r\n  second\r\n");
//   LineReader lines(source);
//   assert(lines.next() == "first");
//   assert(lines.next_filled() == "second" && lines.line() == 3);
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mansuba/error.hpp"

namespace mansuba {

/// Where a reader's bytes come from.
class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// Fills the front of `buffer` and returns how many bytes; 0 at the end. Throws `InputError`.
  virtual std::size_t read(std::span<char> buffer) = 0;

  /// False when `read` would have to wait for a writer that has paused.
  virtual bool is_ready() { return true; }
};

/// The first `most_bytes` of a source, as they are. Throws `InputError`.
std::string read_bytes(ByteSource& source, std::size_t most_bytes);

class StringSource final : public ByteSource {
 public:
  explicit StringSource(std::string text) : text_(std::move(text)) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = text_.copy(buffer.data(), buffer.size(), offset_);
    offset_ += count;
    return count;
  }

 private:
  std::string text_;
  std::size_t offset_ = 0;
};

/// The bytes of a file, or of standard input for the path "-".
class FileSource final : public ByteSource {
 public:
  /// Throws `InputError` when the file cannot be opened. `on_wait` is called before a read that has
  /// to wait, and every tenth of a second while it does; it may throw to give up.
  explicit FileSource(const std::string& path, std::function<void()> on_wait = {});
  ~FileSource() override;

  std::size_t read(std::span<char> buffer) override;
  bool is_ready() override;

  /// The share of the file that has been read, from 0 to 1; nothing for a pipe.
  [[nodiscard]] std::optional<double> share_read() const;

 private:
  [[nodiscard]] bool has_input_within(int milliseconds) const;

  int descriptor_;
  std::function<void()> on_wait_;
};

struct TextFileOptions {
  /// A name that iconv knows. Without one, text that is not UTF-8 has its encoding guessed.
  std::string encoding{};
  /// A zstd archive whose window fills up past this is refused. It is taken to be at least 9 MB.
  std::size_t most_window_bytes = std::size_t{128} << 20;
  /// As for `FileSource`.
  std::function<void()> on_wait{};
};

/// Returns `name`. Throws `InputError` unless `TextFile` can read that encoding.
std::string checked_encoding(const std::string& name);

/// A file, or standard input for the path "-", unpacked if it is an archive, as UTF-8. A damaged
/// archive and bytes that mean nothing in the encoding are an `InputError` when reading gets there.
class TextFile final : public ByteSource {
 public:
  using Options = TextFileOptions;

  /// Reads the first bytes. Throws `InputError`.
  explicit TextFile(const std::string& path, Options options = {});
  ~TextFile() override;

  /// `buffer` must have room for a whole character.
  std::size_t read(std::span<char> buffer) override;
  bool is_ready() override;

  /// The unpacked bytes, to be read in place of the text.
  ByteSource& undecoded() { return *bytes_; }

  /// The memory that a zstd archive's window takes so far.
  [[nodiscard]] std::size_t window_bytes() const { return window_bytes_; }
  [[nodiscard]] std::optional<double> share_read() const { return file_.share_read(); }

  /// Once, after the encoding had to be guessed: a warning of that.
  std::optional<std::string> take_warning() { return std::exchange(warning_, std::nullopt); }

 private:
  void choose_encoding();

  FileSource file_;
  std::size_t window_bytes_ = 0;
  std::unique_ptr<ByteSource> bytes_;
  /// Nothing for as long as the text is ASCII.
  std::unique_ptr<ByteSource> text_;
  std::string sample_;
  std::optional<std::string> warning_;
};

/// Streams the lines of a source of UTF-8, whatever their ends, without byte-order marks, and with
/// plain spaces for typographic ones. Every format is read through this class, so all forgive the
/// same things. A byte that is not UTF-8 becomes U+FFFD.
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

  /// Whether a whole line, even a blank one, is there without a wait for a paused writer.
  bool has_line_now() { return find_line_end(0, line_ + 1, Wait::no).has_value(); }

  /// For a format whose lines may be of any length: as `next`, but a long line comes in pieces.
  struct Piece {
    std::string_view text;
    bool ends_line;
  };
  std::optional<Piece> next_piece();

 private:
  enum class Wait : bool { no, yes };

  /// Where the line that starts `offset` bytes past the cursor ends, counted likewise. For a line
  /// past the limit, some place past the limit.
  std::optional<std::size_t> find_line_end(std::size_t offset, std::size_t line, Wait wait);
  std::string_view take(std::size_t length, bool ends_line);
  void refill();
  void unify_line_ends(std::size_t from);

  ByteSource& source_;
  std::string text_;
  std::string cleaned_;
  std::size_t cursor_ = 0;
  std::size_t line_ = 0;
  std::size_t bytes_read_ = 0;
  std::size_t chunk_bytes_ = 2048;  // grows, so that a tiny input touches little memory
  bool after_carriage_return_ = false;
  bool plain_ = true;  // nothing in the buffer needs cleaning
  bool exhausted_ = false;
  bool is_within_line_ = false;
};

}  // namespace mansuba
