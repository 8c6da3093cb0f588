#pragma once

#include <string>
#include <string_view>
#include <vector>

/// What we add to Olive's YAML.
namespace mansuba::notation {

/// All results are under this key, so that none can take the place of a user's field.
inline constexpr std::string_view olive_results_key = "mansuba";

/// Olive shows only `solution`, so an empty one gets ours, which starts with this comment. It is no
/// claim, and the next test writes it anew.
inline constexpr std::string_view olive_computed_mark = "{computed by Mansuba}";

/// How a document ends whose own solution is empty.
inline constexpr std::string_view olive_empty_solution = "solution:\n";

/// The lines of each field of a document. Those before the first count as one.
std::vector<std::string> olive_fields(std::string_view text);

}  // namespace mansuba::notation
