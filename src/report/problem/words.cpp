#include "report/problem/words.hpp"

#include "notation/san.hpp"
#include "problem/graph.hpp"
#include "problem/stipulation.hpp"
#include "problem/twin.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

using audit::ProblemAudit;
using audit::Verdict;
using Kind = problem::Change::Kind;

std::string solutions_text(const ProblemAudit& audit) {
  const problem::Solution& solution = audit.solution;
  if (audit.options.after_key) return "the key works";
  if (solution.count == ~std::uint64_t{0}) return concat("at least ", solution.count, " solutions");
  if (!is_forced(audit.part.stipulation)) return count_of(solution.count, "solution");
  const auto name = [&audit](Move key) {
    return "1." + spell(chess::board_of(*audit.part.position), key, audit.request.spelling);
  };
  return concat(count_of(solution.count, "key"), ", ", join(solution.keys, ", ", name));
}

std::string change_text(const problem::Change& change, const Setup& before, bool marks_addition,
                        const problem::Dialect& dialect) {
  const auto man = [&dialect](Piece piece, Square square) {
    const char color =
        dialect(piece.color == Color::white ? problem::Dialect::Word{"w", "w", "b"}
                                            : problem::Dialect::Word{"b", "s", "n"})[0];
    return concat(color, popeye_letter(piece.role, dialect), chess::square_name(square));
  };
  const std::string from = chess::square_name(change.from);
  const std::string to = chess::square_name(change.to);
  const std::string_view word = word_for(change.kind, dialect);
  switch (change.kind) {
    case Kind::move: return concat(man(before.men[change.from], change.from), "-->", to);
    case Kind::exchange:
      return concat(man(before.men[change.from], change.from), "<-->",
                    man(before.men[change.to], change.to));
    case Kind::add: return concat(marks_addition ? "+" : "", man(change.piece, change.from));
    case Kind::remove: return concat('-', man(before.men[change.from], change.from));
    case Kind::substitute:
      return concat(popeye_letter(change.piece.role, dialect), " ==> ",
                    popeye_letter(change.substitute, dialect));
    case Kind::shift: return concat(word, ' ', from, " ==> ", to);
    case Kind::rotate: return concat(word, ' ', degrees_of(change));
    case Kind::mirror: return concat(word, ' ', from, "<-->", to);
    case Kind::polish_type: return std::string(word);
    default: return to_string(change.stipulation);
  }
}

}  // namespace

char popeye_letter(Role role, const problem::Dialect& dialect) {
  if (role == Role::none) return '.';
  const char letter = dialect.language().letter_of(role);
  return letter == 'N' ? 'S' : letter;
}

std::string spell(const chess::Board& board, Move move, const audit::Spelling& spelling) {
  std::string text =
      notation::spell_move(problem::ready_for(board, move), move, *spelling.language);
  if (spelling.as_problemists || spelling.language != &board::english) {
    std::replace(text.begin(), text.end(), 'N', 'S');
    std::replace(text.begin(), text.end(), 'O', '0');
  }
  const Position next = PositionAccess::trusted(problem::after(board, move));
  if (next.in_check()) return text + (next.is_checkmate() ? '#' : '+');
  return next.legal_moves().empty() ? text + '=' : text;
}

Color numbered_side(const ProblemAudit& audit, const chess::Board& start) {
  const problem::Stipulation& stipulation = audit.part.stipulation;
  return stipulation.series || is_forced(stipulation) ? start.turn : opponent(audit.part.role);
}

std::string spell_line(const ProblemAudit& audit, const std::vector<Move>& line, bool is_set_play) {
  chess::Board board = chess::board_of(*audit.part.position);
  const problem::Stipulation& stipulation = audit.part.stipulation;
  const Color numbered = numbered_side(audit, board);
  std::string text;
  int number = 0;
  for (const Move& move : line) {
    const bool is_numbered = problem::ready_for(board, move).turn == numbered;
    if (!text.empty()) text += ' ';
    if (is_numbered || number == 0)
      text += concat(++number, is_numbered && !(is_set_play && stipulation.series) ? "." : "...");
    text += spell(board, move, audit.request.spelling);
    board = problem::after(board, move);
    // In a series the other side may be without a move for a while.
    if (&move != &line.back() && text.ends_with('=')) text.pop_back();
  }
  return text;
}

std::string verdict_sentence(const ProblemAudit& audit) {
  if (!audit.part.position) return concat("Invalid: ", audit.part.error, '.');
  const problem::Solution& solution = audit.solution;
  const problem::Stipulation& stipulation = audit.part.stipulation;
  const std::string found = concat(solutions_text(audit), solution.shortage ? " so far" : "");
  const std::string meant = audit.task.intended ? concat("; intended: ", *audit.task.intended) : "";
  const std::string stop = solution.shortage ? undecided_sentence(*solution.shortage) : "";
  if (audit.options.first && solution.count > 0)
    return concat(
        audit.verdict ? "Short" : "Solved", ": 1.",
        spell(chess::board_of(*audit.part.position), solution.keys.front(), audit.request.spelling),
        " works within ", length_text(stipulation, solution.plies), ". Other keys were not sought.",
        stop.empty() ? "" : " ", stop);
  if (!audit.verdict) {
    if (solution.count > 0) return concat(stop, " Found: ", found, '.');
    return solution.none_within == 0
               ? stop
               : concat(stop, " Proved: no solution in ",
                        length_text(stipulation, solution.none_within), " or fewer.");
  }
  const std::string end = stop.empty() ? "." : ". " + stop;
  if (audit.verdict == Verdict::sound) return concat("Sound: ", found, end);
  if (audit.verdict == Verdict::cooked) return concat("Cooked: ", found, meant, end);
  if (audit.verdict == Verdict::short_solution)
    return concat("Short: it can be done in ", length_text(stipulation, solution.plies),
                  "; in all ", found, end);
  if (!solution.obligations.empty()) {
    return concat("Unsolvable: ", chess::color_name(audit.part.role), " must play 1.",
                  spell(chess::board_of(*audit.part.position), solution.obligations.front(),
                        audit.request.spelling),
                  '.');
  }
  return concat("Unsolvable: ", solution.count == 0 ? "no solution" : "only " + found, meant, end);
}

std::string task_sentence(const ProblemAudit& audit) {
  const problem::Stipulation& stipulation = audit.part.stipulation;
  const std::string_view own = chess::color_name(audit.part.role);
  const std::string_view other = chess::color_name(opponent(audit.part.role));
  const std::string_view goal = stipulation.goal == problem::Goal::mate ? "mate" : "stalemate";
  const std::string moves = length_text(stipulation, stipulation.plies);
  const std::string start =
      concat(chess::color_name(audit.part.setup.turn),
             stipulation.series ? concat(" makes ", moves, " moves in a row") : " starts");
  const std::string length = stipulation.series ? "" : " in " + moves;
  if (stipulation.play == problem::Play::direct)
    return fmt::format("{} and gives {}{}.", start, goal, length);
  if (stipulation.play == problem::Play::help)
    return fmt::format("{}, and both sides help {} to give {}{}.", start, own, goal, length);
  return fmt::format(
      "{} and forces {} to give {}{}.{}", start, other, goal, length,
      stipulation.play == problem::Play::reflex ? " Either side must if it can." : "");
}

std::string count_of_men(const Setup& setup) {
  std::array<int, 2> men{};
  for (const Piece piece : setup.men)
    men[chess::index_of(piece.color)] += piece.role == Role::none ? 0 : 1;
  return concat('(', men[0], '+', men[1], ')');
}

std::vector<std::string> twin_changes(const ProblemAudit& audit, const problem::Dialect& dialect) {
  std::vector<std::string> texts;
  const problem::Problem& composed = audit.task.problem;
  if (audit.twin() == nullptr) return texts;
  const problem::Twin* first = audit.twin();
  while (first->continued && first != composed.twins.data()) --first;
  Setup setup = composed.diagram;
  problem::Stipulation ignored;
  try {
    for (const problem::Twin* twin = first; twin <= audit.twin(); ++twin) {
      for (const problem::Change& change : twin->changes) {
        if (twin == audit.twin())
          texts.push_back(
              change_text(change, setup, setup.men[change.from].role == Role::none, dialect));
        apply(change, setup, ignored);
      }
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the part's error says it
  }
  return texts;
}

std::string part_heading(const ProblemAudit& audit) {
  const std::size_t language = audit.request.spelling.language - board::languages.data();
  std::string changes = join(
      twin_changes(audit, problem::dialects[language < problem::dialects.size() ? language : 0]),
      ", ", std::identity{});
  if (audit.twin() != nullptr && audit.twin()->continued) changes = "and then " + changes;
  if (audit.twin() == nullptr && !audit.task.problem.twins.empty()) changes = "diagram";
  return std::string(trim(audit.label() + changes));
}

}  // namespace mansuba::report
