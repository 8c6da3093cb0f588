#pragma once

#include <algorithm>

#include "cli/decompress.hpp"
#include "cli/transcode.hpp"
#include "io/file_source.hpp"

namespace mansuba::cli {

/// A file or standard input as every command reads it: unpacked, and turned into UTF-8 if an
/// encoding is named. Throws `InputError`.
class InputFile {
 public:
  InputFile(const std::string& path, std::size_t spare_memory, const std::string& encoding = "",
            std::function<void()> on_wait = {})
      : file_(path, std::move(on_wait)),
        unpacked_(unpack(file_, std::max(spare_memory, usual_window_bytes))),
        transcoded_(encoding.empty() ? nullptr : transcode(*unpacked_, encoding)) {}

  ByteSource& bytes() { return transcoded_ ? *transcoded_ : *unpacked_; }
  [[nodiscard]] std::size_t window_bytes() const { return unpacked_->window_bytes(); }
  [[nodiscard]] std::optional<double> share_read() const { return file_.share_read(); }

 private:
  /// What zstd needs at its ordinary levels is always granted.
  static constexpr std::size_t usual_window_bytes = 9 << 20;

  io::FileSource file_;
  std::unique_ptr<Unpacked> unpacked_;
  std::unique_ptr<ByteSource> transcoded_;
};

}  // namespace mansuba::cli
