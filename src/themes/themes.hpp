#pragma once

#include "mansuba/themes.hpp"
#include "themes/play.hpp"

namespace mansuba::themes {

/// What to draw of a solution with keys, for its themes to be seen.
problem::Options options_for(const problem::Stipulation& stipulation);

/// Those that any of the plays shows, sorted by name.
std::vector<ShownTheme> themes_of(std::span<const Play> plays);

inline constexpr int farthest = 12;

/// How far the plays are from showing one of the named themes: 0 if they do. For a named mate it
/// falls as the pattern takes shape.
int distance_from(std::span<const Play> plays, std::span<const std::string> names);

}  // namespace mansuba::themes
