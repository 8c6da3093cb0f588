#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>

namespace mansuba {

/// Where a reader's bytes come from. The programs supply files; the library never opens one.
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

}  // namespace mansuba
