// A chess record's answer for a person.
#include "write/parts.hpp"

namespace mansuba::write {
namespace {

/// The `key` goes from the square in round brackets to the one in square brackets.
std::string draw_position(const problem::Part& part, std::optional<Move> key, const Style& style) {
  const auto cell = [&](tour::Square square) {
    const int index = index_of(square);
    const Piece man = part.setup.men[index];
    std::string letters = tour::letters_of(man, *style.spelling.language);
    if (man.role == Role::knight && (style.spelling.as_problemists || is_fairy(part)))
      letters = replaced(replaced(std::move(letters), "N", "S"), "n", "s");
    if (is_fairy(man)) return fmt::format("{}{:2}", man.is_neutral ? '=' : ' ', letters);
    if (key && key->from == index) return style.solution(concat('(', letters, ')'));
    if (key && key->to == index) return style.solution(concat('[', letters, ']'));
    return concat(' ', letters, ' ');
  };
  const std::string board = draw_board(8, 8, style, cell);
  return has_fairy_man(part.setup) ? board + legend_lines(tour::placement_of(part.setup)) : board;
}

std::string themes_text(const ChessAnswer& answer, const Spelling& spelling) {
  if (!answer.themes || answer.solution.count == 0) return "";
  if (answer.themes->empty()) return "No theme is recognised.\n";
  return "Themes:\n" + join(*answer.themes, "", [&](const ShownTheme& theme) {
           return concat("    ", theme.name, ": ", theme_moves(theme, answer, spelling), '\n');
         });
}

std::string sighting_text(const Audit& audit, const Style& style) {
  const Sighting& sighting = *audit.chess()->sighting;
  const Origin& origin = audit.record->origin;
  const std::string themes = themes_found(*audit.chess(), ", ");
  return concat(origin.file, ':', origin.line, ": ", style.strong(printable(title_of(sighting))),
                "\n  ", style.faint(fen_of(audit)), "\n  ",
                audit.has(Verdict::missed) ? style.fault("Missed") + " by " : "Played ",
                chess_of(audit).counters.move_number,
                sighting.played.mover == Color::white ? "." : "...", spell(sighting.played), ". ",
                summary(audit), themes.empty() ? "" : concat(" Themes: ", themes, '.'), '\n');
}

std::string mate_text(const Audit& audit, const Style& style) {
  const ChessAnswer& answer = *audit.chess();
  const std::vector<Move>& keys = answer.solution.keys;
  std::string text = heading(audit.record->origin, style);
  if (answer.parts > 1) text += part_heading(chess_of(audit).problem, answer.index) + '\n';
  text +=
      draw_position(answer.part, keys.empty() ? std::nullopt : std::optional(keys.front()), style);
  if (!answer.part.conditions.empty()) text += printable(join(answer.part.conditions, " ")) + '\n';
  text += style.strong(summary(audit, style.spelling)) + '\n';
  if (answer.main_line.size() > 1)
    text += concat("Main line: ", spell(answer.main_line, Color::white, style.spelling), '\n');
  if (answer.longer_mate) text += concat("--max ", *answer.longer_mate, " shows it.\n");
  return audit.claim ? text + claim_sentence(audit, style) + '\n' : text;
}

std::string problem_text(const Audit& audit, const Style& style) {
  const ChessAnswer& answer = *audit.chess();
  const ChessPuzzle& puzzle = chess_of(audit);
  const std::string verdict = summary(audit, style.spelling);
  std::string text = (audit.is_correct() ? style.solution(verdict) : style.fault(verdict)) + '\n';
  if (audit.claim) text += claim_sentence(audit, style) + '\n';
  if (!puzzle.options.hides_board) text += draw_position(answer.part, std::nullopt, style);
  const std::vector<std::string> credits = credits_of(*audit.record);
  if (credits.empty()) text += heading(audit.record->origin, {});
  for (const std::string& credit : credits) text += printable(credit) + '\n';
  const std::string part = part_heading(puzzle.problem, answer.index, *style.spelling.language);
  const bool is_exchanged =
      answer.part.role == Color::black && answer.index % puzzle.problem.roles.size() == 0;
  return text +
         style.strong(concat(stipulation_of(answer.part), "  (", spell_count(answer.part.setup),
                             ')', part.empty() ? "" : "  ", part,
                             is_exchanged ? "  with the colours' roles exchanged" : "")) +
         '\n';
}

}  // namespace

std::string draw_board(int files, int ranks, const Style& style,
                       const std::function<std::string(tour::Square)>& cell) {
  std::string text;
  for (int rank = ranks - 1; rank >= 0; --rank) {
    text += style.faint(fmt::format("{:>2} ", rank + 1));
    for (int file = 0; file < files; ++file) text += cell({file, rank});
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  std::string letters = "  ";
  for (int file = 0; file < files; ++file) letters += {' ', ' ', static_cast<char>('a' + file)};
  return text + style.faint(letters) + '\n';
}

std::string legend_lines(const tour::Placement& placement) {
  return join(legend_of(placement), "", [](const std::string& line) { return line + '\n'; });
}

void write_text(const Audit& audit, const Writer& writer, const Sink& sink) {
  const ChessAnswer& answer = *audit.chess();
  if (answer.sighting) return sink(sighting_text(audit, writer.style));
  sink((answer.options.shortest ? mate_text : problem_text)(audit, writer.style));
  write_play(answer, writer.style.spelling, sink);
  sink(themes_text(answer, writer.style.spelling));
  if (const auto first = audit.record->origin.duplicate_of)
    sink(concat("It is a duplicate of record ", *first, ".\n"));
  sink(audit.attempt ? writer.style.strong(attempt_sentence(audit)) + "\n\n" : "\n");
}

}  // namespace mansuba::write
