#pragma once

#include <memory>

#include "mansuba/source.hpp"

namespace mansuba::files {

/// The bytes of `source`, unpacked if it starts as an archive does. A damaged or cut archive is an
/// `InputError`, as is a zstd window that fills up past the limit. Reading updates `window_bytes`.
std::unique_ptr<ByteSource> unpack(ByteSource& source, std::size_t most_window_bytes,
                                   std::size_t& window_bytes);

}  // namespace mansuba::files
