#pragma once

#include <cstdint>
#include <map>
#include <string_view>

namespace mansuba::notation {

/// Reads "A=1,B=3". Throws `InputError`.
std::map<char, std::int64_t> parse_tolls(std::string_view text);

}  // namespace mansuba::notation
