#pragma once

#include "mansuba/source.hpp"

namespace mansuba::files {

/// A source with the bytes that were taken to look at put back in front.
class Rewound final : public ByteSource {
 public:
  Rewound(ByteSource& source, std::string start) : source_(source), start_(std::move(start)) {}

  std::size_t read(std::span<char> buffer) override {
    if (start_.empty()) return source_.read(buffer);
    const std::size_t count = start_.copy(buffer.data(), buffer.size());
    start_.erase(0, count);
    return count;
  }

  bool is_ready() override { return !start_.empty() || source_.is_ready(); }

 private:
  ByteSource& source_;
  std::string start_;
};

/// Drives a library that converts from one buffer to another, over `start` and then `source`.
class Filter : public ByteSource {
 public:
  Filter(ByteSource& source, std::string start)
      : source_(source), storage_(std::move(start)), input_(storage_) {}

  std::size_t read(std::span<char> buffer) final {
    while (true) {
      const std::size_t before = input_.size();
      const std::size_t written = convert(input_, buffer);
      has_more_ = written == buffer.size() || !input_.empty();
      if (written > 0) return written;
      if (input_.size() < before || read_more()) continue;
      require_end(input_);
      return 0;
    }
  }

  bool is_ready() final { return has_more_ || source_.is_ready(); }

 private:
  /// Takes from the front of `input`, which may be empty, and returns the number of bytes written.
  virtual std::size_t convert(std::string_view& input, std::span<char> output) = 0;
  /// Throws `InputError` unless the source may end here, with `rest` not taken.
  virtual void require_end(std::string_view rest) const = 0;

  bool read_more() {
    const std::size_t kept = input_.size();
    storage_.replace(0, kept, input_);
    storage_.resize(kept + (1 << 15));
    input_ = {storage_.data(), kept};
    input_ = {storage_.data(), kept + source_.read(std::span(storage_).subspan(kept))};
    return input_.size() > kept;
  }

  ByteSource& source_;
  std::string storage_;
  std::string_view input_;
  bool has_more_ = !input_.empty();
};

/// The bytes of `source`, unpacked if it starts as an archive does. A damaged or cut archive is an
/// `InputError`, as is a zstd window that fills up past the limit. Reading updates `window_bytes`.
std::unique_ptr<ByteSource> unpack(ByteSource& source, std::size_t most_window_bytes,
                                   std::size_t& window_bytes);

}  // namespace mansuba::files
