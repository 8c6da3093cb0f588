#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/byte_source.hpp"

namespace mansuba::io {

/// A file, or standard input for the path "-".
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

/// The first `most_bytes` of a source, as they are. Throws `InputError`.
std::string read_bytes(ByteSource& source, std::size_t most_bytes);

bool exists(const std::string& path);

/// How messages name an input.
std::string display_name(const std::string& path);

}  // namespace mansuba::io
