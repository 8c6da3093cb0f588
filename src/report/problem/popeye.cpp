// Popeye's solution text, which Olive and other front ends read.
#include "mate/goal.hpp"
#include "problem/graph.hpp"
#include "problem/stipulation.hpp"
#include "report/problem/words.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

using chess::Board;
using problem::is_node;
using problem::NodeId;
using problem::Step;

class PopeyeWriter {
 public:
  PopeyeWriter(const audit::ProblemAudit& audit, const Sink& sink)
      : audit_(audit),
        solution_(audit.solution),
        wishes_(audit.task.wishes),
        dialect_(audit.task.dialect),
        sink_(sink) {}

  void write_part() {
    const Board& board = chess::board_of(*audit_.part.position);
    if (!is_forced(audit_.part.stipulation)) {
      if (is_node(solution_.set_play) && write_lines(board, solution_.set_play)) sink_("\n");
      write_lines(board, solution_.play);
    } else if (audit_.options.after_key) {
      if (is_node(solution_.play)) write_after_attack(board, solution_.play, 1, true);
    } else {
      write_first_moves(board);
    }
    sink_("\n");
  }

 private:
  [[nodiscard]] std::string spell(const Board& before, Move move, bool is_goal) const {
    const Board board = problem::ready_for(before, move);
    const Role role = chess::piece_at(board, move.from).role;
    std::string text =
        concat(std::string(role == Role::pawn ? 0 : 1, popeye_letter(role, dialect_)),
               chess::square_name(move.from), chess::is_capture(board, move) ? '*' : '-',
               chess::square_name(move.to));
    if (chess::is_castling(board, move)) text = move.to > move.from ? "0-0" : "0-0-0";
    if (move.promotion != Role::none) text += concat('=', popeye_letter(move.promotion, dialect_));
    if (chess::is_en_passant(board, move)) text += " ep.";
    if (is_goal) return text + (audit_.part.stipulation.goal == problem::Goal::mate ? " #" : " =");
    return PositionAccess::trusted(chess::play(board, move)).in_check() ? text + " +" : text;
  }

  bool write_lines(const Board& start, NodeId root) {
    const Color numbered = numbered_side(audit_, start);
    std::size_t listed = 0;
    problem::LineCounts(solution_).for_each_line(root, [&](const std::vector<Move>& line) {
      Board board = start;
      std::string text;
      int number = 0;
      for (const Move& move : line) {
        const bool is_numbered = problem::ready_for(board, move).turn == numbered;
        if (!text.empty()) text += ' ';
        if (is_numbered || number == 0)
          text += fmt::format("{:3}{}", ++number, is_numbered ? "." : "...");
        text += spell(board, move, &move == &line.back());
        board = problem::after(board, move);
      }
      sink_(text + '\n');
      return ++listed < wishes_.most_solutions.value_or(~std::size_t{0});
    });
    return listed > 0;
  }

  void write_first_moves(const Board& board) {
    if (is_node(solution_.set_play)) {
      write_defences(chess::pass(board), solution_.set_play, 1);
      sink_("\n");
    }
    for (const Move move : solution_.obligations) {
      write_attack(board, {move, board.turn, problem::goal_reached}, 1, " ?!?", false);
      sink_("\n");
    }
    for (const Step& step : steps_of(solution_, solution_.tries)) {
      if (wishes_.hides_checking_tries &&
          PositionAccess::trusted(chess::play(board, step.move)).in_check())
        continue;
      write_attack(board, step, 1, " ?", wishes_.variations);
      sink_("\n");
    }
    for (std::size_t i = 0; i < std::min(solution_.keys.size(),
                                         wishes_.most_solutions.value_or(solution_.keys.size()));
         ++i) {
      const Move key = solution_.keys[i];
      const Position next = audit_.part.position->after(key);
      const bool is_goal =
          audit_.part.stipulation.play == problem::Play::direct && next.legal_moves().empty();
      const Step bare{key, board.turn, is_goal ? problem::goal_reached : problem::not_followed};
      write_attack(board, is_node(solution_.play) ? solution_.graph[solution_.play].steps[i] : bare,
                   1, " !", wishes_.variations);
      sink_("\n");
    }
  }

  void write_attack(const Board& board, const Step& step, int number, std::string_view mark,
                    bool has_variations) {
    sink_(fmt::format("{:{}}.{}{}", number, number == 1 ? 4 : 8 * number - 5,
                      spell(board, step.move, step.next == problem::goal_reached), mark));
    if (!is_node(step.next)) return sink_("\n");
    write_after_attack(problem::after(board, step.move), step.next, number, has_variations);
  }

  void write_after_attack(const Board& board, NodeId id, int number, bool has_variations) {
    const problem::Node& node = solution_.graph[id];
    const bool shows_threats = has_variations && !wishes_.hides_threats;
    const bool is_zugzwang =
        !is_node(node.threats) && node.plies > 1 && !PositionAccess::trusted(board).in_check();
    sink_(concat(!shows_threats          ? ""
                 : is_node(node.threats) ? dialect_({" threat:", " Drohung:", " menace:"})
                 : is_zugzwang           ? dialect_({" zugzwang.", " Zugzwang.", " blocus."})
                                         : "",
                 '\n'));
    for (const Step& threat : steps_of(solution_, shows_threats ? node.threats : problem::no_play))
      write_attack(board, threat, number + 1, "", true);
    if (has_variations) write_defences(board, id, number);
    write_refutations(board, node, number);
  }

  void write_refutations(const Board& board, const problem::Node& node, int number) {
    const bool is_try = !audit_.options.after_key;
    bool is_first = true;
    for (const Step& step : node.steps) {
      if (step.next != problem::no_play) continue;
      if (is_try && std::exchange(is_first, false))
        sink_(concat("    ", dialect_({"but", "Aber", "mais"}), '\n'));
      sink_(fmt::format("{:{}}...{}{}", number, 8 * number - 1, spell(board, step.move, false),
                        is_try ? " !\n" : "\n"));
      if (is_try) {
        write_obligations(problem::after(board, step.move), number + 1);
      } else {
        sink_(concat("        ", dialect_({"refutes.", "Widerlegt.", "Refute."}), '\n'));
      }
    }
  }

  /// The moves to the goal that reflex play forces on the attacker.
  void write_obligations(const Board& board, int number) {
    if (audit_.part.stipulation.play != problem::Play::reflex) return;
    for (const Move move : PositionAccess::trusted(board).legal_moves()) {
      if (mate::is_goal<chess::Portable>(chess::play(board, move), audit_.part.stipulation.goal))
        write_attack(board, {move, board.turn, problem::goal_reached}, number, " ?!?", false);
    }
  }

  /// Popeye leaves out a defence that parries no threat, or that loses sooner than the threat.
  [[nodiscard]] bool is_idle(const Step& defence, NodeId threats) const {
    return defence.allows_threats ||
           (is_node(threats) && is_node(defence.next) &&
            solution_.graph[defence.next].plies < solution_.graph[threats].plies);
  }

  void write_defences(const Board& board, NodeId id, int number) {
    const problem::Node& node = solution_.graph[id];
    for (const Step& step : node.steps) {
      if (step.next == problem::no_play || (is_idle(step, node.threats) && !wishes_.hides_threats))
        continue;
      const bool ends = step.next == problem::goal_reached;
      if (ends && node.plies > 1 && !wishes_.shows_mates_in_one && !is_all_over(node)) continue;
      if (wishes_.hides_short_variations &&
          (ends ? 0 : solution_.graph[step.next].plies) < node.plies - 1)
        continue;
      sink_(fmt::format("{:{}}...{}\n", number, 8 * number - 1, spell(board, step.move, ends)));
      for (const Step& answer : steps_of(solution_, step.next))
        write_attack(problem::after(board, step.move), answer, number + 1, "", true);
    }
  }

  static bool is_all_over(const problem::Node& node) {
    return std::all_of(node.steps.begin(), node.steps.end(),
                       [](const Step& step) { return step.next == problem::goal_reached; });
  }

  const audit::ProblemAudit& audit_;
  const problem::Solution& solution_;
  const input::Wishes& wishes_;
  const problem::Dialect& dialect_;
  const Sink& sink_;
};

std::string popeye_diagram(const input::ProblemTask& task) {
  constexpr std::string_view edge = "+---a---b---c---d---e---f---g---h---+\n";
  const std::string gap = fmt::format("|{:35}|\n", "");
  std::string text;
  for (const auto& lines : {task.authors, task.sources,
                            std::vector<std::string>(task.title.empty() ? 0 : 1, task.title)}) {
    for (const std::string& line : lines)
      text += fmt::format("{:{}}{}\n", "", 19 - std::min<std::size_t>((line.size() + 1) / 2, 19),
                          printable(line));
  }
  text += concat(text.empty() ? "" : "\n", edge, gap);
  for (int rank = 7; rank >= 0; --rank) {
    text += concat(rank + 1);
    for (int file = 0; file < 8; ++file) {
      const Piece piece = task.problem.diagram.men[8 * rank + file];
      text += concat(piece.role != Role::none && piece.color == Color::black ? "  -" : "   ",
                     popeye_letter(piece.role, task.dialect));
    }
    text += concat("   ", rank + 1, '\n', gap);
  }
  const std::string men = count_of_men(task.problem.diagram);
  const auto counts = split_words(men, "(+)");
  return concat(text, edge,
                fmt::format("  {:<20}{:>13}\n\n", to_string(task.problem.stipulation),
                            concat(counts[0], " + ", counts[1])));
}

}  // namespace

void problem_popeye(const input::Origin& /*origin*/, const audit::ProblemAudit& audit,
                    const Style& /*style*/, const Sink& sink) {
  const input::ProblemTask& task = audit.task;
  if (audit.index == 0)
    sink(concat('\n', task.wishes.hides_board ? "" : popeye_diagram(task),
                task.problem.zero_position
                    ? concat(task.dialect({"zeroposition", "NullStellung", "zeroposition"}), "\n\n")
                    : ""));
  if (!task.problem.twins.empty() && !audit.is_duplex()) {
    sink(concat(audit.twin() != nullptr && audit.twin()->continued ? "+" : "", audit.part.name,
                ") ",
                join(twin_changes(audit, task.dialect), "",
                     [](const std::string& change) { return change + "  "; }),
                "\n\n"));
  }
  if (audit.part.position) PopeyeWriter(audit, sink).write_part();
  if (audit.index + 1 < audit.parts && audit.solution.shortage != Shortage::cancelled) return;
  const std::string_view end =
      audit.was_interrupted
          ? task.dialect({"solving interrupted.", "Loesung abgebrochen.", "solution interrompue."})
      : audit.was_cut
          ? task.dialect({"Partial solution", "Partielle Loesung", "solution partielle"})
          : task.dialect({"solution finished.", "Loesung beendet.", "solution terminee."});
  sink(fmt::format("{} {} = {:.3f} s\n\n\n", end, task.dialect({"Time", "Zeit", "Temps"}),
                   audit.seconds));
}

std::string invalid_popeye(const input::Origin& /*origin*/, std::string_view error) {
  return concat('\n', error, "\nproblem ignored\n\n");
}

extern constexpr Output<audit::ProblemAudit> problem_popeye_output{
    .name = "popeye",
    .description = "Print Popeye's solution text",
    .write = nullptr,
    .write_invalid = invalid_popeye,
    .write_in_pieces = problem_popeye};

}  // namespace mansuba::report
