#pragma once

#include <optional>
#include <string>

#include "base/byte_source.hpp"

namespace mansuba::io {

/// A file, or standard input for the path "-".
class FileSource final : public ByteSource {
 public:
  /// Throws `InputError` when the file cannot be opened.
  explicit FileSource(const std::string& path);
  ~FileSource() override;

  std::size_t read(std::span<char> buffer) override;

  /// The share of the file that has been read, from 0 to 1; nothing for a pipe.
  [[nodiscard]] std::optional<double> share_read() const;

 private:
  int descriptor_;
};

/// The first `most_bytes` of a file, as they are. Throws `InputError`.
std::string read_file(const std::string& path, std::size_t most_bytes);

bool exists(const std::string& path);

/// How messages name an input.
std::string display_name(const std::string& path);

}  // namespace mansuba::io
