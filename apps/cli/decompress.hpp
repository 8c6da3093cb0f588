#pragma once

#include <memory>

#include "base/byte_source.hpp"

namespace mansuba::cli {

/// The bytes of a source, through gzip or zstd if it starts as one of those does. A damaged or cut
/// archive is an `InputError`, after all that could be read of it.
class Unpacked : public ByteSource {
 public:
  /// What the archive's window takes so far.
  [[nodiscard]] virtual std::size_t window_bytes() const { return 0; }
};

/// An archive whose window fills up past `most_window_bytes` is an `InputError` too.
std::unique_ptr<Unpacked> unpack(ByteSource& source, std::size_t most_window_bytes);

}  // namespace mansuba::cli
