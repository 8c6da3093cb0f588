#include "chess/names.hpp"
#include "report/board_text.hpp"
#include "report/mate/tree_text.hpp"
#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

using audit::Verdict;

/// The first key goes from the square in round brackets to the one in square brackets.
std::string draw_position(const Position& position, const std::vector<Move>& keys,
                          const Style& style) {
  const Setup setup = position.setup();
  return draw_board(8, 8, style, [&](board::Square square) {
    const int index = board::index_of(square);
    const char letter = chess::piece_letter(setup.men[index]);
    if (!keys.empty() && keys[0].from == index) return style.solution(fmt::format("({})", letter));
    if (!keys.empty() && keys[0].to == index) return style.solution(fmt::format("[{}]", letter));
    return fmt::format(" {} ", letter);
  });
}

std::string claim_heading(const input::MateTask& task) {
  if (task.states_no_mate) return "Stated to have no mate: ";
  if (task.stated_mated_in) return concat("Stated to be mated in ", *task.stated_mated_in, ": ");
  if (task.fewest_stated_moves)
    return concat("Stated mate in ", *task.fewest_stated_moves, " or more: ");
  return task.stated_moves ? concat("Stated mate in ", *task.stated_moves, ": ")
                           : "Stated solution: ";
}

std::string tries_text(const Position& position, const std::vector<mate::Try>& tries) {
  std::string text = tries.empty() ? "No tries.\n" : "Tries:\n";
  for (const auto& [move, refutation] : tries) {
    text += fmt::format("    1.{}? but 1...{}!\n", to_san(position, move),
                        to_san(position.after(move), refutation));
  }
  return text;
}

std::string variations_text(const audit::MateAudit& audit, const Position& position,
                            const mate::Tree& tree) {
  return tree_text(position, tree, !audit.options.first) +
         (audit.choices ? choices_text(position, tree, *audit.choices) : "");
}

}  // namespace

std::string claim_sentence(const audit::MateAudit& audit, const Style& style) {
  const std::string stated = claim_heading(audit.task);
  if (!audit.claim) return stated + "not settled.";
  if (audit.claim == Verdict::confirmed)
    return stated + style.solution("confirmed") +
           (audit.is_shortest() || audit.task.states_no_mate
                ? "."
                : ", though a quicker mate is not ruled out.");
  if (audit.claim == Verdict::shorter)
    return stated + style.fault("shorter") + ", there is a quicker mate.";
  if (audit.claim == Verdict::refuted) return stated + style.fault("refuted") + '.';
  return fmt::format("{}{}, {}.", stated,
                     style.fault(audit.claim == Verdict::wrong_key ? "wrong key" : "wrong line"),
                     audit.objection);
}

std::string mate_text(const input::Origin& origin, const audit::MateAudit& audit,
                      const Style& style) {
  const mate::Result& result = audit.result;
  const Position& position = audit.task.position;
  std::string text = heading(origin, style) + draw_position(position, result.keys, style) +
                     style.strong(mate_summary(audit)) + '\n';
  if (audit.main_line().size() > 1)
    text += "Main line: " + san_line(position, audit.main_line()) + '\n';
  if (audit.longer_mate) text += concat("--max ", *audit.longer_mate, " shows it.\n");
  if (audit.task.states_length() || audit.claim) text += claim_sentence(audit, style) + '\n';
  if (result.tree) text += variations_text(audit, position, *result.tree);
  if (audit.defeat && audit.defeat->variations) {
    for (const auto& [defence, answer] : *audit.defeat->variations)
      text += concat("After ", to_san(position, defence), ":\n",
                     variations_text(audit, position.after(defence), answer));
  }
  if (audit.has_tries()) text += tries_text(position, result.tries);
  if (audit.attempt) text += style.strong(attempt_sentence(audit)) + '\n';
  return text + '\n';
}

extern constexpr Output<audit::MateAudit> mate_text_output{"text", "", mate_text};

}  // namespace mansuba::report
