#include "write/column.hpp"

#include <algorithm>

#include "write/fields.hpp"

namespace mansuba::write {
namespace {

std::string paragraph_of(const Audit& part, const Spelling& spelling) {
  const ChessAnswer& answer = *part.chess();
  const std::string themes = themes_found(answer, ", ");
  const bool needs_verdict = !part.is_correct() || !answer.past.conventions.empty();
  std::vector<std::string> sentences{needs_verdict ? summary(part, spelling) : "",
                                     part.claim == Verdict::confirmed ? "" : claim_sentence(part),
                                     printed_solution(part, spelling),
                                     themes.empty() ? "" : concat("Themes: ", themes, '.')};
  std::erase(sentences, "");
  return part_label(chess_of(part).problem, answer.index) + join(sentences, " ");
}

std::string solutions_remark(std::optional<std::uint64_t> count) {
  return count ? count_of(*count, "solution") : "";
}

std::string roles_remark(const problem::Problem& composed) {
  if (composed.roles.size() > 1) return "Duplex";
  const bool is_blacks = composed.roles.front() == Color::black ||
                         (is_study(composed.stipulation) && composed.after_key);
  if (!is_blacks) return "";
  return is_helped(composed.stipulation) ? "half-duplex" : "Black to move";
}

}  // namespace

ColumnEntry column_entry(const Audit& audit, const Spelling& spelling) {
  const ChessPuzzle& puzzle = chess_of(audit);
  const problem::Problem& composed = puzzle.problem;
  const std::vector<const Audit*> parts = whole_record(audit);
  const ChessAnswer& first = *parts.front()->chess();
  auto [diagram, is_open] =
      written_diagram(composed, composed.zero_position ? nullptr : audit.chess());
  diagram.men = composed.diagram.men;
  ColumnEntry entry{diagram, diagram::scene_of(diagram)};
  const bool changes_play = !composed.exclusive_castlings.empty() ||
                            contains(puzzle.options.words, "PostKeyPlay") ||
                            contains(puzzle.options.words, "NoCastling");
  entry.options =
      trim(concat(changes_play ? puzzle.options.words : "", is_open ? " RetroConventions" : ""));
  entry.stipulation = !first.options.shortest ? to_string(composed.stipulation)
                      : parts.front()->length ? concat('#', *parts.front()->length)
                                              : "";
  for (const problem::FairyName& condition : composed.conditions)
    entry.conditions.push_back(condition.name);
  for (const tour::Man& man : entry.scene.placement.men) {
    if (man.piece.is_royal) entry.conditions.push_back("royal " + name_of(man.square));
  }
  const bool have_one_count = std::all_of(parts.begin(), parts.end(), [&first](const Audit* part) {
    return part->chess()->intended == first.intended;
  });
  if (composed.zero_position) entry.twins.emplace_back("zeroposition");
  for (const Audit* part : parts) {
    const ChessAnswer& answer = *part->chess();
    entry.is_correct &= part->is_correct();
    const std::string count = have_one_count ? "" : solutions_remark(answer.intended);
    if (answer.index % composed.roles.size() == 0 && !composed.twins.empty() &&
        (twin_of(composed, answer.index) != nullptr || !count.empty()))
      entry.twins.push_back(concat(part_heading(composed, answer.index, *spelling.language),
                                   count.empty() ? "" : ", ", count));
  }
  entry.remarks = {roles_remark(composed),
                   have_one_count && first.intended > 1U ? solutions_remark(first.intended) : ""};
  std::erase(entry.remarks, "");
  return entry;
}

std::vector<std::string> column_solution(const Audit& audit, const Spelling& spelling) {
  // TeX takes all the paragraphs of a record as one line, whose length is limited.
  constexpr std::size_t most_letters = 12'000;
  std::vector<std::string> paragraphs;
  std::size_t letters = 0;
  for (const Audit* part : whole_record(audit)) {
    paragraphs.push_back(letters > most_letters ? "And more." : paragraph_of(*part, spelling));
    if (letters > most_letters) break;
    letters += paragraphs.back().size();
  }
  return paragraphs;
}

}  // namespace mansuba::write
