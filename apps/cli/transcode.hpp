#pragma once

#include <memory>
#include <string>

#include "base/byte_source.hpp"

namespace mansuba::cli {

/// Returns `name`. Throws `InputError` unless iconv knows that encoding.
std::string checked_encoding(const std::string& name);

/// The text of `source` as UTF-8. Bytes that mean nothing in `encoding` are an `InputError`.
std::unique_ptr<ByteSource> transcode(ByteSource& source, const std::string& encoding);

}  // namespace mansuba::cli
