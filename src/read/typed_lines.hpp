#pragma once

#include <optional>
#include <string>

/// What one line of a typed problem looks like, by itself.
namespace mansuba::read {

/// The moves of a line that is a solution or goes on with one.
std::optional<std::string_view> solution_in(std::string_view line);

/// "b: Kc7-c6" and "B. Kc7-c6" as "b) Kc7-c6". Any other line stays as it is.
std::string with_twin_label(std::string_view line);

bool is_heading_of_solutions(std::string_view line);

/// "2. Morphy", "No. 17"
bool is_numbered_heading(std::string_view line);

/// Whether it has a year, an award or a name's initial, as no condition does.
bool is_credit(std::string_view line);

}  // namespace mansuba::read
