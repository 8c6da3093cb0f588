// Example, with <mansuba/read.hpp> and <mansuba/session.hpp>:
//   const Record record = read_text("6k1/5ppp/8/8/8/8/8/R5K1 w")[0];
//   const Audit audit = Session().solve(record, {.themes = true})[0];
//   assert(shows_any(*audit.chess()->themes, parse_themes("back-rank-mate")));
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/problem.hpp"

/// What a solution shows. docs/themes.md defines each theme.
namespace mansuba {

struct ShownTheme {
  std::string_view name;
  /// From the start of the play. Set play and threats leave out the other side's move.
  std::vector<problem::Line> lines;
};

/// Sorted.
std::vector<std::string_view> theme_names();
/// Reads names with commas between them, also as Lichess spells them: "backRankMate". Throws
/// `InputError`.
std::vector<std::string> parse_themes(std::string_view text);
bool shows_any(std::span<const ShownTheme> shown, std::span<const std::string> names);

}  // namespace mansuba
