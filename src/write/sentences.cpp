// The answer to a chess record, in words.
#include <algorithm>

#include "write/parts.hpp"

namespace mansuba {
namespace write {
namespace {

std::string or_fewer(int plies) { return concat(mate_length(plies), plies > 2 ? " or fewer" : ""); }

std::string mated_sentence(const ChessAnswer& answer, std::string_view side,
                           const std::string& moves) {
  if (answer.defeat->plies == 0) return concat(side, " is mated already.");
  const std::string_view label = answer.options.first      ? "One defence"
                                 : answer.keys.size() == 1 ? "Longest defence"
                                                           : "Longest defences";
  return concat(side, " is mated ", answer.is_shortest() ? "in " : "within ",
                mate_length(answer.defeat->plies), ". ", label, ": ", moves);
}

/// What is proved of the opponent's mate, short of the whole answer. It ends in a blank, or is
/// empty.
std::string defeat_sentences(const std::optional<problem::Solution>& defeat,
                             std::string_view side) {
  if (!defeat) return "";
  if (defeat->never) return concat(side, " is never mated. ");
  return concat(
      defeat->none_within > 0
          ? concat(side, " is not mated in ", or_fewer(defeat->none_within), ". ")
          : "",
      defeat->plies > 0 ? concat(side, " is mated within ", mate_length(defeat->plies), ". ") : "");
}

std::string no_mate_sentences(const ChessAnswer& answer, std::string_view side) {
  if (answer.sign == problem::Sign::mate) return concat(side, " is mated already.");
  if (answer.sign == problem::Sign::stalemate)
    return concat(side, " has no mate of any length. It is stalemate.");
  if (answer.solution.never) return concat(side, " has no mate of any length.");
  return concat(
      side, " has no mate in ", or_fewer(answer.solution.none_within), '.',
      answer.longer_mate ? concat(" The shortest takes ", *answer.longer_mate, " moves.") : "");
}

std::string solutions_text(const ChessAnswer& answer, const Spelling& spelling) {
  const std::uint64_t count = answer.solution.count;
  if (answer.options.after_key)
    return !is_study(answer.part.stipulation)
               ? "the key works"
               : concat(color_name(answer.part.role),
                        answer.part.stipulation.goal == problem::Goal::win ? " wins" : " draws",
                        " whatever ", color_name(opponent(answer.part.role)), " plays");
  if (count == ~std::uint64_t{0}) return concat("at least ", count, " solutions");
  if (!is_forced(answer.part.stipulation)) return count_of(count, "solution");
  const auto idle = idle_keys(answer);
  problem::Line keys = answer.keys;
  std::erase_if(keys, [&](const problem::Step& key) { return is_idle_key(answer, key.move); });
  if (keys.empty() && count > 0) return "the position is stalemate already";
  return concat(count_of(keys.size(), "key"), ", 1.", spell_each(keys, ", 1.", spelling),
                idle.empty() ? ""
                             : concat(", and ", idle.size(), " that only lose",
                                      idle.size() == 1 ? "s" : "", " time"));
}

std::string claim_heading(const Audit& audit) {
  if (audit.tour() != nullptr)
    return concat("Stated par ", *std::get<TourPuzzle>(audit.record->puzzle).par);
  const ChessPuzzle& puzzle = chess_of(audit);
  const Claims& claims = puzzle.claims;
  if (!audit.chess()->options.shortest || !puzzle.has_stipulation()) return "Stated solution";
  if (claims.neither_mates) return "Stated to have no mate";
  if (claims.mated_in) return concat("Stated to be mated in ", *claims.mated_in);
  return concat("Stated mate in ",
                claims.fewest_moves.value_or(mate_length(audit.chess()->part.stipulation.plies)),
                claims.fewest_moves ? " or more" : "");
}

}  // namespace

std::string mate_summary(const Audit& audit, const Spelling& spelling) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& solution = answer.solution;
  const std::string_view side = color_name(answer.part.setup.turn);
  const std::string moves = spell_each(answer.keys, ", ", spelling);
  const std::string stop = audit.shortage ? undecided_sentence(*audit.shortage) + ' ' : "";
  if (answer.is_mated()) return stop + mated_sentence(answer, side, moves);
  const std::string start = stop + defeat_sentences(answer.defeat, side);
  if (audit.shortage)
    return std::string(trim(
        concat(start,
               solution.none_within > 0
                   ? concat("Proved: no mate in ", mate_length(solution.none_within), " or fewer. ")
                   : "",
               solution.plies > 0 ? concat(side, " mates within ", mate_length(solution.plies),
                                           " by ", moves, ", and perhaps by other moves.")
                                  : "")));
  if (solution.count == 0) return start + no_mate_sentences(answer, side);
  const std::string label = answer.options.first  ? "One key"
                            : solution.count == 1 ? "Key"
                                                  : count_of(solution.count, "key");
  return concat(start, side, " mates ", answer.is_shortest() ? "in " : "within ",
                mate_length(solution.plies), ". ", label, ": ", moves);
}

std::string verdict_sentence(const Audit& audit, const Spelling& spelling) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& solution = answer.solution;
  const auto length = [&answer](int plies) { return length_text(answer.part.stipulation, plies); };
  const std::string found = solutions_text(answer, spelling) + (solution.shortage ? " so far" : "");
  const std::string meant = answer.intended ? concat("; intended: ", *answer.intended) : "";
  const std::string stop = audit.shortage ? undecided_sentence(*audit.shortage) : "";
  const std::string end = stop.empty() ? "." : ". " + stop;
  if (answer.options.first && solution.count > 0)
    return concat(audit.verdict ? "Short" : "Solved", ": 1.", spell(answer.keys.front(), spelling),
                  " works within ", length(solution.plies), ". Other keys were not sought", end);
  if (!audit.verdict && solution.count > 0) return concat(stop, " Found: ", found, '.');
  if (!audit.verdict)
    return solution.none_within == 0 ? stop
                                     : concat(stop, " Proved: no solution in ",
                                              length(solution.none_within), " or fewer.");
  switch (*audit.verdict) {
    case Verdict::sound:
      return concat((audit.verdicts & failed_checks & ~set_of(Verdict::illegal)) != 0
                        ? "Not as stated: "
                    : answer.past.illegal ? "Otherwise sound: "
                                          : "Sound: ",
                    found, end);
    case Verdict::several_solutions:
      if (answer.part.stipulation.goal == problem::Goal::any)
        return concat("Several solutions: there are ", solution.count, " legal moves", end);
      return concat("Several solutions: there are ", found,
                    ", and the record does not say how many are meant", end);
    case Verdict::cooked:
      return concat("Cooked: ", found,
                    solution.count == 1 && answer.cooks ? ", which the record lacks" : meant, end);
    case Verdict::short_solution:
      return concat(
          "Short: it can be done in ", length(solution.plies),
          problem::is_node(solution.quicker_game) ? "; at the stated length " : "; in all ", found,
          end);
    default:
      if (!answer.obligations.empty())
        return concat("Unsolvable: ", color_name(answer.part.role), " must play 1.",
                      spell(answer.obligations.front(), spelling), '.');
      return concat("Unsolvable: ", solution.count == 0 ? "no solution" : "only " + found, meant,
                    end);
  }
}

std::string attempt_sentence(const Audit& audit) {
  const Attempt& attempt = *audit.attempt;
  if (attempt.fault) return concat("Your try fails: ", *attempt.fault, '.');
  if (!attempt.is_complete) return "Your try is right so far.";
  const TourAnswer* tour = audit.tour();
  const std::string works = concat("Your try ", tour != nullptr ? "works" : "mates", " in ",
                                   count_of(attempt.moves, "move"));
  if (attempt.excess > 0)
    return concat(works, ", which is ", audit.shortage ? "at least " : "", attempt.excess,
                  " too many.");
  return works + (tour != nullptr && attempt.moves == tour->result.lower_bound
                      ? ", and none is shorter."
                      : ".");
}

bool is_earlier_answer(std::string_view comment) {
  // With N for each number and the side's name taken off.
  std::string shape;
  for (const char c : comment.substr(0, 60)) {
    if (!is_digit(c) || !shape.ends_with('N')) shape += is_digit(c) ? 'N' : c;
  }
  std::string_view rest = shape;
  std::ignore = take_prefix(rest, "White ") || take_prefix(rest, "Black ");
  std::string_view starts =
      "Undecided: the |Undecided: interrupted.|No tour: |has no mate in N or fewer.|"
      "has no mate in N.|has no mate of any length.|mates in N. Key: |mates in N. N keys: |"
      "mates in N. One key: |mates within N. One key: |is mated already.|"
      "is mated in N. Longest defence|is mated in N. One defence: |is mated within N. One defence: "
      "|"
      "is not mated in N|is never mated.|Sound: N |Cooked: N |Not as stated: N |"
      "Several solutions: there are N |Short: it can be done in |Solved: N.|"
      "Illegal position: |Undecided: a study |Sound: White |Sound: Black |Unsolvable: no "
      "solution|Unsolvable: only N |Main line only: ";
  while (!starts.empty()) {
    if (rest.starts_with(take_until(starts, '|'))) return true;
  }
  return comment == "as above";
}

}  // namespace write

std::string summary(const Audit& audit, const Spelling& spelling) {
  if (audit.error) return concat("Invalid: ", audit.error->cause(), '.');
  if (audit.tour() != nullptr) return write::tour_summary(audit);
  if (audit.walk() != nullptr) return write::walk_summary(audit);
  if (audit.chess()->options.shortest) return write::mate_summary(audit, spelling);
  const problem::Past& past = audit.chess()->past;
  return concat(past.illegal ? concat("Illegal position: ", *past.illegal, ". ") : "",
                write::verdict_sentence(audit, {spelling.language, spelling.as_problemists, true}),
                join(past.conventions, "", [](const std::string& one) { return ' ' + one; }));
}

std::string claim_sentence(const Audit& audit, const Style& style) {
  if (!audit.claim) return "";
  const std::string stated = write::claim_heading(audit) + ": ";
  const std::string why = concat(audit.objection.empty() ? "" : ", ", audit.objection, '.');
  const ChessAnswer* answer = audit.chess();
  if (audit.claim == Verdict::unchecked) return stated + "not settled" + why;
  if (audit.claim == Verdict::shorter)
    return concat(stated, style.fault("shorter"), ", there is a quicker ",
                  answer != nullptr ? "mate." : "route.");
  if (audit.claim != Verdict::confirmed)
    return stated + style.fault(replaced(std::string(name_of(*audit.claim)), "_", " ")) + why;
  const bool is_bound = answer != nullptr && answer->options.shortest && !answer->is_shortest();
  return stated + style.solution("confirmed") +
         (is_bound ? ", though a quicker mate is not ruled out." : ".");
}

std::string undecided_sentence(Shortage shortage) {
  if (shortage == Shortage::cancelled) return "Undecided: interrupted.";
  if (shortage == Shortage::men)
    return "Undecided: a study is tested only with up to four men, or five with at most one pawn "
           "and no castling.";
  if (shortage == Shortage::split)
    return "Undecided: this run's share is done, and is in the journal.";
  return shortage == Shortage::time ? "Undecided: the time ran out."
                                    : "Undecided: the memory ran out.";
}

std::string task_sentence(const problem::Part& part) {
  const problem::Stipulation& stipulation = part.stipulation;
  const std::string_view goal = stipulation.goal == problem::Goal::mate ? "mate" : "stalemate";
  const std::string moves = length_text(stipulation, stipulation.plies);
  if (is_proof_game(stipulation))
    return concat("Both sides play from the opening position to this one, in ",
                  stipulation.shorter == problem::Shorter::none ? "exactly " : "", moves,
                  " moves.");
  if (is_study(stipulation))
    return concat(color_name(part.setup.turn), " starts, and ", color_name(part.role),
                  stipulation.goal == problem::Goal::win ? " wins." : " draws.");
  const std::string start =
      concat(color_name(part.setup.turn),
             stipulation.series ? concat(" makes ", moves, " moves in a row") : " starts");
  const std::string end = concat(goal, stipulation.series ? "" : " in " + moves, '.');
  if (stipulation.goal == problem::Goal::any)
    return concat("All of ", color_name(part.role), "'s legal moves are listed.");
  if (stipulation.play == problem::Play::helpself)
    return concat(start, ", and both sides help until ", color_name(part.role), " forces ",
                  color_name(opponent(part.role)), " to give ", end);
  if (stipulation.play == problem::Play::direct) return concat(start, " and gives ", end);
  if (stipulation.play == problem::Play::help)
    return concat(start, ", and both sides help ", color_name(part.role), " to give ", end);
  return concat(start, " and forces ", color_name(opponent(part.role)), " to give ", end,
                stipulation.play == problem::Play::reflex        ? " Either side must if it can."
                : stipulation.play == problem::Play::semi_reflex ? " That side must if it can."
                                                                 : "");
}

}  // namespace mansuba
