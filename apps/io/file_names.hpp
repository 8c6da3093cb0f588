#pragma once

#include <unistd.h>

#include <string>

#include "mansuba/text.hpp"

namespace mansuba::io {

inline bool exists(const std::string& path) { return ::access(path.c_str(), F_OK) == 0; }

/// How messages name an input.
inline std::string display_name(const std::string& path) {
  return path == "-" ? "<stdin>" : printable(path);
}

}  // namespace mansuba::io
