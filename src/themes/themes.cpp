#include "themes/themes.hpp"

#include <algorithm>

#include "chess/steps.hpp"
#include "mansuba/text.hpp"
#include "themes/mate.hpp"

namespace mansuba {
namespace themes {

// The build lists the files in ideas/ and mates/. Each defines the function of its own name. That
// of a mate counts what a position lacks of the pattern.
#define MANSUBA_IDEA(function, name) Lines function(const Play& play);
#define MANSUBA_MATE(function, name) int function(const Mate& mate);
#include "theme_list.inc"
#undef MANSUBA_IDEA
#undef MANSUBA_MATE

namespace {

struct Theme {
  std::string_view name;
  Lines (*idea)(const Play&);
  int (*mate)(const Mate&);
};

constexpr std::array all_themes{
#define MANSUBA_IDEA(function, name) Theme{name, function, nullptr},
#define MANSUBA_MATE(function, name) Theme{name, nullptr, function},
#include "theme_list.inc"
#undef MANSUBA_IDEA
#undef MANSUBA_MATE
};

struct Sighting {
  Lines lines;
  int distance;
};

/// A named mate counts where Black has held out longest.
Sighting look_for(const Theme& theme, const Play& play) {
  if (theme.idea != nullptr) {
    Lines lines = theme.idea(play);
    const int distance = lines.empty() ? 3 : 0;
    return {std::move(lines), distance};
  }
  Sighting best{{}, farthest};
  for (const Trace& trace : play.traces) {
    if (trace.has_threat || (play.key && std::ssize(trace.moves) < play.stipulation.plies))
      continue;
    const std::optional<Mate> mate = mate_of(trace);
    best.distance = std::min(best.distance, mate ? theme.mate(*mate) : farthest);
    if (best.distance == 0) return {{trace.moves}, 0};
  }
  return best;
}

problem::Line steps_from(Board board, const Moves& moves) {
  problem::Line line;
  for (const Move move : moves) {
    line.push_back(chess::step_of(board, move));
    board = chess::after(board, move);
  }
  return line;
}

}  // namespace

problem::Options options_for(const problem::Stipulation& stipulation) {
  constexpr int longest_in_full = 5;
  const int moves = (stipulation.plies + 1) / 2;
  const bool has_phases = is_direct_mate(stipulation) && moves > 1 && moves <= 3;
  return {.depth = moves <= longest_in_full ? moves : 2,
          .set_play = has_phases,
          .refutations = has_phases ? 1 : 0};
}

std::vector<ShownTheme> themes_of(std::span<const Play> plays) {
  std::vector<ShownTheme> shown;
  for (const Theme& theme : all_themes) {
    for (const Play& play : plays) {
      const Lines lines = look_for(theme, play).lines;
      if (lines.empty()) continue;
      shown.push_back({theme.name, {}});
      for (const Moves& moves : lines)
        shown.back().lines.push_back(steps_from(play.diagram, moves));
      break;
    }
  }
  return shown;
}

int distance_from(std::span<const Play> plays, std::span<const std::string> names) {
  int distance = farthest;
  for (const Theme& theme : all_themes) {
    if (std::find(names.begin(), names.end(), theme.name) == names.end()) continue;
    for (const Play& play : plays) distance = std::min(distance, look_for(theme, play).distance);
  }
  return distance;
}

}  // namespace themes

std::vector<std::string_view> theme_names() {
  std::vector<std::string_view> names;
  names.reserve(themes::all_themes.size());
  for (const themes::Theme& theme : themes::all_themes) names.push_back(theme.name);
  return names;
}

std::vector<std::string> parse_themes(std::string_view text) {
  const auto letters_of = [](std::string_view name) {
    return lowercase(join(split_words(name, "-_"), ""));
  };
  const std::vector<std::string_view> known = theme_names();
  std::vector<std::string> names;
  while (!text.empty() || names.empty()) {
    const std::string_view word = trim(take_until(text, ','));
    const auto found = std::find_if(known.begin(), known.end(), [&](std::string_view name) {
      return letters_of(name) == letters_of(word);
    });
    if (found == known.end())
      throw InputError(concat(quote(word), " is no theme; these are: ", join(known, ", ")));
    names.emplace_back(*found);
  }
  return names;
}

bool shows_any(std::span<const ShownTheme> shown, std::span<const std::string> names) {
  return std::any_of(shown.begin(), shown.end(), [names](const ShownTheme& theme) {
    return std::find(names.begin(), names.end(), theme.name) != names.end();
  });
}

}  // namespace mansuba
