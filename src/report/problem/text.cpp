#include "report/board_text.hpp"
#include "report/problem/play_text.hpp"
#include "report/problem/words.hpp"

namespace mansuba::report {

void problem_text(const input::Origin& origin, const audit::ProblemAudit& audit, const Style& style,
                  const Sink& sink) {
  const std::string verdict = verdict_sentence(audit);
  std::string text =
      (audit.verdict == audit::Verdict::sound ? style.solution(verdict) : style.fault(verdict)) +
      '\n';
  const audit::Spelling& spelling = audit.request.spelling;
  if (!audit.task.wishes.hides_board) {
    text += draw_board(8, 8, style, [&](board::Square square) {
      const Piece piece = audit.part.setup.men[board::index_of(square)];
      char letter = piece.role == Role::none ? '.' : spelling.language->letter_of(piece.role);
      if (letter == 'N' && spelling.as_problemists) letter = 'S';
      return concat(' ', piece.color == Color::white ? letter : to_lower(letter), ' ');
    });
  }
  const input::ProblemTask& task = audit.task;
  std::vector<std::string> captions{origin.id, join(task.authors, " & ", std::identity{}),
                                    join(task.sources, ", ", std::identity{})};
  std::erase(captions, "");
  if (captions.empty() && origin.line > 1) captions.push_back(concat("Line ", origin.line));
  for (const std::string& caption : captions) text += printable(caption) + '\n';
  const std::string heading = part_heading(audit);
  const bool has_roles_exchanged = audit.part.role == Color::black && !audit.is_duplex();
  text += style.strong(concat(to_string(audit.part.stipulation), "  ",
                              count_of_men(audit.part.setup), heading.empty() ? "" : "  " + heading,
                              has_roles_exchanged ? "  with the colours' roles exchanged" : ""));
  sink(text + '\n');
  write_play(audit, sink);
  sink("\n");
}

extern constexpr Output<audit::ProblemAudit> problem_text_output{.name = "text",
                                                                 .description = "",
                                                                 .write = nullptr,
                                                                 .needs_tree = true,
                                                                 .write_in_pieces = problem_text};

}  // namespace mansuba::report
