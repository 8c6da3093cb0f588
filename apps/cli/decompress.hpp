#pragma once

#include <memory>

#include "base/byte_source.hpp"

namespace mansuba::cli {

/// The bytes of `source`, through gzip or zstd if it starts as one of those does. A damaged or cut
/// archive is an `InputError`, after all that could be read of it.
std::unique_ptr<ByteSource> decompressed(ByteSource& source);

}  // namespace mansuba::cli
