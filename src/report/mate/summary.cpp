#include "chess/names.hpp"
#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

std::string or_fewer(int moves) { return concat(moves, moves > 1 ? " or fewer" : ""); }

std::string mated_sentence(const audit::MateAudit& audit, std::string_view side) {
  const mate::Defeat& defeat = *audit.defeat;
  if (defeat.moves == 0) return concat(side, " is mated already.");
  const std::string label = audit.options.first           ? "One defence"
                            : defeat.defences.size() == 1 ? "Longest defence"
                                                          : "Longest defences";
  return fmt::format("{} is mated {} {}. {}: {}", side, defeat.shortest ? "in" : "within",
                     defeat.moves, label, san_list(audit.task.position, defeat.defences, ", "));
}

/// What is proved of the opponent's mate, short of the whole answer. It ends in a blank, or is
/// empty.
std::string defeat_sentences(const mate::Defeat& defeat, std::string_view side) {
  if (defeat.never) return concat(side, " is never mated. ");
  std::string text;
  if (defeat.not_mated_within > 0)
    text += concat(side, " is not mated in ", or_fewer(defeat.not_mated_within), ". ");
  if (defeat.moves > 0) text += concat(side, " is mated within ", defeat.moves, ". ");
  return text;
}

std::string undecided_summary(const audit::MateAudit& audit, std::string_view side) {
  const mate::Result& result = audit.result;
  std::string text = undecided_sentence(*result.shortage);
  if (audit.is_mated()) return concat(text, ' ', mated_sentence(audit, side));
  if (audit.defeat) text = trim(concat(text, ' ', defeat_sentences(*audit.defeat, side)));
  if (result.no_mate_within > 0)
    text += fmt::format(" Proved: no mate in {} or fewer.", result.no_mate_within);
  if (result.moves > 0)
    text += fmt::format(" {} mates within {} by {}, and perhaps by other moves.", side,
                        result.moves, san_list(audit.task.position, result.keys, ", "));
  return text;
}

std::string no_mate_sentences(const audit::MateAudit& audit, std::string_view side) {
  if (audit.result.never) return concat(side, " has no mate of any length.");
  return concat(
      side, " has no mate in ", or_fewer(audit.result.no_mate_within), '.',
      audit.longer_mate ? concat(" The shortest takes ", *audit.longer_mate, " moves.") : "");
}

}  // namespace

std::string mate_summary(const audit::MateAudit& audit) {
  const mate::Result& result = audit.result;
  const Position& position = audit.task.position;
  const std::string_view side = chess::color_name(position.turn());
  if (result.shortage) return undecided_summary(audit, side);
  if (audit.is_mated()) return mated_sentence(audit, side);
  const std::string defeat = audit.defeat ? defeat_sentences(*audit.defeat, side) : "";
  if (result.moves == 0) return defeat + no_mate_sentences(audit, side);
  const std::string label = audit.options.first       ? "One key"
                            : result.keys.size() == 1 ? "Key"
                                                      : count_of(result.keys.size(), "key");
  return fmt::format("{}{} mates {} {}. {}: {}", defeat, side, result.shortest ? "in" : "within",
                     result.moves, label, san_list(position, result.keys, ", "));
}

std::string attempt_sentence(const audit::MateAudit& audit) {
  const audit::MateAttempt& attempt = *audit.attempt;
  if (attempt.fault) return concat("Your try fails: ", *attempt.fault, '.');
  if (!attempt.ends_in_mate) return "Your try is right so far.";
  const std::string mates = concat("Your try mates in ", count_of(attempt.moves, "move"));
  return attempt.excess == 0 ? mates + '.'
                             : concat(mates, ", which is ", attempt.excess, " too many.");
}

}  // namespace mansuba::report
