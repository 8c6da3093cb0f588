#pragma once

#include "audit/problem/audit.hpp"

/// The sentences and signs that every report on a problem shares.
namespace mansuba::report {

/// A legal move of the side whose man it moves, with its sign for check, mate or stalemate.
std::string spell(const chess::Board& board, Move move, const audit::Spelling& spelling);

/// A line of help or series play, numbered as problemists do: "1.Kh7 Rg2 2.Kh6 Rh2#".
std::string spell_line(const audit::ProblemAudit& audit, const std::vector<Move>& line,
                       bool is_set_play = false);

/// "Cooked: 2 keys, Ra8# and Re8#."
std::string verdict_sentence(const audit::ProblemAudit& audit);

/// "White is to force Black to mate in 2 moves."
std::string task_sentence(const audit::ProblemAudit& audit);

/// "(3+4)"
std::string count_of_men(const Setup& setup);

/// What makes the audit's part from the diagram, as Popeye writes it: "wRg1-->a1", "+bSb8".
std::vector<std::string> twin_changes(const audit::ProblemAudit& audit,
                                      const problem::Dialect& dialect);

/// The same for a person, with the part's label; empty for a problem of one part.
std::string part_heading(const audit::ProblemAudit& audit);

/// A man's letter in Popeye's output.
char popeye_letter(Role role, const problem::Dialect& dialect);

/// Whose moves carry the numbers in a line from `start`.
Color numbered_side(const audit::ProblemAudit& audit, const chess::Board& start);

}  // namespace mansuba::report
