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

std::string claim_sentence(const audit::MateAudit& audit, const Style& style) {
  const input::MateTask& task = audit.task;
  const int moves = task.fewest_stated_moves.value_or(task.stated_moves.value_or(0));
  const std::string stated = task.states_no_mate ? "Stated to have no mate: "
                             : moves == 0        ? "Stated solution: "
                                                 : fmt::format("Stated mate in {}{}: ", moves,
                                                        task.fewest_stated_moves ? " or more" : "");
  if (!audit.claim) return stated + "not settled.";
  if (audit.claim == Verdict::confirmed)
    return stated + style.solution("confirmed") +
           (audit.result.shortest ? "." : ", though a quicker mate is not ruled out.");
  if (audit.claim == Verdict::shorter)
    return stated + style.fault("shorter") + ", there is a quicker mate.";
  if (audit.claim == Verdict::refuted) return stated + style.fault("refuted") + '.';
  return fmt::format("{}{}, {}.", stated,
                     style.fault(audit.claim == Verdict::wrong_key ? "wrong key" : "wrong line"),
                     audit.objection);
}

std::string tries_text(const Position& position, const std::vector<mate::Try>& tries) {
  std::string text = tries.empty() ? "No tries.\n" : "Tries:\n";
  for (const auto& [move, refutation] : tries) {
    text += fmt::format("    1.{}? but 1...{}!\n", to_san(position, move),
                        to_san(position.after(move), refutation));
  }
  return text;
}

}  // namespace

std::string mate_summary(const audit::MateAudit& audit) {
  const mate::Result& result = audit.result;
  const Position& position = audit.task.position;
  const std::string_view side = chess::color_name(position.turn());
  const std::string keys = san_list(position, result.keys, ", ");
  if (result.shortage) {
    std::string text = undecided_sentence(*result.shortage);
    if (result.no_mate_within > 0)
      text += fmt::format(" Proved: no mate in {} or fewer.", result.no_mate_within);
    if (result.moves > 0)
      text += fmt::format(" {} mates within {} by {}, and perhaps by other moves.", side,
                          result.moves, keys);
    return text;
  }
  if (result.moves == 0)
    return fmt::format("{} has no mate in {}{}.", side, result.no_mate_within,
                       result.no_mate_within > 1 ? " or fewer" : "");
  const std::string label = audit.options.first       ? "One key"
                            : result.keys.size() == 1 ? "Key"
                                                      : count_of(result.keys.size(), "key");
  return fmt::format("{} mates {} {}. {}: {}", side, result.shortest ? "in" : "within",
                     result.moves, label, keys);
}

std::string mate_text(const input::Origin& origin, const audit::MateAudit& audit,
                      const Style& style) {
  const mate::Result& result = audit.result;
  const Position& position = audit.task.position;
  std::string text = heading(origin, style) + draw_position(position, result.keys, style) +
                     style.strong(mate_summary(audit)) + '\n';
  if (result.solution.size() > 1)
    text += "Main line: " + san_line(position, result.solution) + '\n';
  if (audit.task.stated_moves || audit.claim) text += claim_sentence(audit, style) + '\n';
  if (result.tree) text += tree_text(position, *result.tree, !audit.options.first);
  if (audit.choices) text += choices_text(position, *result.tree, *audit.choices);
  if (audit.options.tries && !result.shortage) text += tries_text(position, result.tries);
  return text + '\n';
}

extern constexpr Output<audit::MateAudit> mate_text_output{"text", "", mate_text};

}  // namespace mansuba::report
