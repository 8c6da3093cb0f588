#pragma once

#include <string>
#include <string_view>

/// As much of TeX as the fields of a diagram need.
namespace mansuba::read {

/// Takes a command's name from after its backslash.
std::string_view take_tex_name(std::string_view& text);

/// Takes an argument in `brackets`, "{}" or "[]", if one comes next, and gives what is inside.
/// Throws `InputError` if it is never closed.
std::string_view take_tex_argument(std::string_view& text, std::string_view brackets);

/// The text that TeX would print. A command that is not known stays as it is.
std::string plain_tex(std::string_view text);

}  // namespace mansuba::read
