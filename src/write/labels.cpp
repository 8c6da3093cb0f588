// How records, parts and twins are named.
#include "mansuba/notation.hpp"
#include "model/twin.hpp"
#include "write/parts.hpp"

namespace mansuba {
namespace write {
namespace {

std::string change_text(const problem::Change& change, const Setup& before,
                        const problem::Dialect& dialect) {
  using Kind = problem::Change::Kind;
  const auto man = [&dialect](Piece piece, Square square) {
    return concat(piece.role == Role::none ? "" : fairy::token_of(piece, dialect.index),
                  square_name(square));
  };
  const std::string from = square_name(change.from);
  const std::string to = square_name(change.to);
  const std::string standing = man(before.men[change.from], change.from);
  const std::string_view word = word_for(change.kind, dialect);
  switch (change.kind) {
    case Kind::move: return concat(standing, "-->", to);
    case Kind::exchange: return concat(standing, "<-->", man(before.men[change.to], change.to));
    case Kind::add:
      return concat(before.men[change.from].role == Role::none ? "+" : "",
                    man(change.piece, change.from));
    case Kind::remove: return concat('-', standing);
    case Kind::substitute:
      return concat(fairy::code_of(change.piece.role, dialect.index), " ==> ",
                    fairy::code_of(change.substitute, dialect.index));
    case Kind::shift: return concat(word, ' ', from, " ==> ", to);
    case Kind::rotate: return concat(word, ' ', degrees_of(change));
    case Kind::mirror: return concat(word, ' ', from, "<-->", to);
    case Kind::polish_type: return std::string(word);
    case Kind::conditions:
      return change.conditions.empty() ? "orthodox" : join(change.conditions, " ");
    default: return to_string(change.stipulation);
  }
}

}  // namespace

const problem::Twin* twin_of(const problem::Problem& problem, std::size_t index) {
  const std::size_t number = index / problem.roles.size() + (problem.zero_position ? 1 : 0);
  return number == 0 ? nullptr : &problem.twins[number - 1];
}

std::vector<std::string> twin_changes(const problem::Problem& problem, std::size_t index,
                                      const problem::Dialect& dialect) {
  std::vector<std::string> texts;
  const problem::Twin* last = twin_of(problem, index);
  if (last == nullptr) return texts;
  const problem::Twin* first = last;
  while (first->continued && first != problem.twins.data()) --first;
  problem::Part part{.name = "", .setup = problem.diagram};
  try {
    for (const problem::Twin* twin = first; twin <= last; ++twin) {
      for (const problem::Change& change : twin->changes) {
        if (twin == last) texts.push_back(change_text(change, part.setup, dialect));
        apply(change, part);
      }
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the part's error says it
  }
  return texts;
}

bool is_duplex(const Audit& audit) {
  const ChessPuzzle& puzzle = chess_of(audit);
  return puzzle.problem.roles.size() == 1 ? puzzle.is_half_duplex : audit.chess()->index % 2 == 1;
}

std::vector<const Audit*> whole_record(const Audit& audit) {
  std::vector<const Audit*> parts;
  if (!audit.chess()->is_last()) return parts;
  for (const Audit& earlier : audit.chess()->earlier_parts) parts.push_back(&earlier);
  parts.push_back(&audit);
  return parts;
}

std::string themes_found(const ChessAnswer& answer, std::string_view separator) {
  if (!answer.themes) return "";
  return join(*answer.themes, separator, [](const ShownTheme& theme) { return theme.name; });
}

std::string fen_of(const Audit& audit) {
  const Counters counters = chess_of(audit).counters;
  const problem::Part& part = audit.chess()->part;
  if (part.position) return to_fen(*part.position, counters.halfmove_clock, counters.move_number);
  return concat(spell_setup(part.setup), ' ', counters.halfmove_clock, ' ', counters.move_number);
}

std::string heading(const Origin& origin, const Style& style) {
  if (origin.id.empty() && origin.line <= 1) return "";
  return style.strong(origin.id.empty() ? concat("Line ", origin.line) : printable(origin.id)) +
         '\n';
}

}  // namespace write

std::string part_label(const problem::Problem& problem, std::size_t index) {
  const std::size_t roles = problem.roles.size();
  return concat(problem.twins.empty() ? "" : problem::part_name(index / roles) + ") ",
                index % roles == 1 ? "duplex " : "");
}

std::string part_heading(const problem::Problem& problem, std::size_t index,
                         const Language& language) {
  const std::size_t number = &language - languages.data();
  const problem::Twin* twin = write::twin_of(problem, index);
  std::string changes =
      join(write::twin_changes(problem, index,
                               problem::dialects[number < problem::dialects.size() ? number : 0]),
           ", ");
  if (twin != nullptr && twin->continued) changes = "and then " + changes;
  if (twin == nullptr && !problem.twins.empty()) changes = "diagram";
  return std::string(trim(part_label(problem, index) + changes));
}

std::string write::stipulation_of(const problem::Part& part) {
  return concat(to_string(part.stipulation), part.conditions.empty() ? "" : " ",
                join(part.conditions, " "));
}

Color numbered_side(const problem::Part& part) {
  if (is_proof_game(part.stipulation) || is_study(part.stipulation)) return part.role;
  if (part.stipulation.series || is_forced(part.stipulation)) return part.setup.turn;
  return part.stipulation.play == problem::Play::help ? opponent(part.role) : part.role;
}

std::string theme_moves(const ShownTheme& theme, const ChessAnswer& answer,
                        const Spelling& spelling) {
  const Color numbered = numbered_side(answer.part);
  return join(theme.lines, "; ",
              [&](const problem::Line& line) { return spell(line, numbered, spelling); });
}

std::string title_of(const Sighting& sighting) {
  const auto& game = std::get<Game>(sighting.game->puzzle);
  const bool has_players = !game.white.empty() || !game.black.empty();
  return concat("Game ", game.number,
                has_players ? concat(" (", game.white, " - ", game.black, ')') : "", ", ply ",
                sighting.ply);
}

std::vector<std::string> credits_of(const Record& record) {
  std::vector<std::string> credits{record.origin.id, join(record.authors, " & "),
                                   join(record.sources, ", ")};
  std::erase(credits, "");
  return credits;
}

}  // namespace mansuba
