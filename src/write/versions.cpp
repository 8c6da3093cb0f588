// What `Session::vary` has found, for a person.
#include "write/parts.hpp"

namespace mansuba {

std::string version_sentence(const vary::Version& version, const Spelling& spelling) {
  static constexpr std::size_t most_lines = 4;
  const auto solutions_of = [&spelling](const Audit& part) {
    const ChessAnswer& answer = *part.chess();
    const Spelling marked{spelling.language, spelling.as_problemists, true};
    std::vector<std::string> texts;
    if (!is_forced(answer.part.stipulation)) {
      for_each_line(answer.solution, answer.solution.play, most_lines,
                    [&](const problem::Line& line) {
                      texts.push_back(spell(line, numbered_side(answer.part), marked));
                    });
    }
    for (std::size_t key = 0; key < std::min(answer.keys.size(), most_lines); ++key)
      texts.push_back("1." + spell(answer.keys[key], marked));
    if (answer.solution.count > most_lines) texts.emplace_back("etc.");
    const std::string themes = write::themes_found(answer, ", ");
    return concat(part_label(write::chess_of(part).problem, answer.index),
                  texts.empty() ? "no solution" : join(texts, "; "),
                  themes.empty() ? "" : concat(" (", themes, ')'));
  };
  return concat(join(version.edits, ", "), ": ", join(version.parts, "  ", solutions_of));
}

std::string outcome_sentence(const vary::Outcome& outcome, const vary::Wish& wish) {
  if (outcome.tried == 0 && outcome.shortage) return undecided_sentence(*outcome.shortage);
  constexpr std::array nouns{"repair", "twin", "needless removal"};
  const bool counts_men = wish.aim == vary::Aim::idle && wish.edits == 1;
  const std::string found = counts_men
                                ? concat(outcome.found, " of ", outcome.tried, " men ",
                                         outcome.found == 1 ? "is" : "are", " idle")
                                : concat(count_of(outcome.found, nouns[static_cast<int>(wish.aim)]),
                                         " among ", outcome.found == wish.most ? "the first " : "",
                                         count_of(outcome.tried, "version"));
  if (!outcome.shortage) return found + '.';
  return concat(found, "; ", outcome.undecided, " not settled. ",
                undecided_sentence(*outcome.shortage));
}

}  // namespace mansuba
