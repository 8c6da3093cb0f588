#include "report/problem/play_text.hpp"

#include "problem/stipulation.hpp"
#include "report/problem/transpositions.hpp"
#include "report/problem/words.hpp"

namespace mansuba::report {
namespace {

using chess::Board;
using problem::NodeId;
using problem::Step;

class PlayWriter {
 public:
  PlayWriter(const audit::ProblemAudit& audit, Defences shown)
      : audit_(audit), shown_(shown), solution_(audit.solution), transpositions_(solution_) {}

  /// An attacker's move, the rest of its line, and the defences at `indent`.
  std::string attack(const Board& board, const Step& step, int number, std::size_t indent,
                     std::string_view mark) {
    const std::string move = concat(number, '.', name(board, step.move), mark);
    if (!is_node(step.next)) return move + '\n';
    return move + after_attack(problem::after(board, step.move), step.next, number, indent);
  }

  std::string after_attack(const Board& attacked, NodeId id, int number, std::size_t indent) {
    const problem::Node& node = solution_.graph[id];
    const auto ends = [](const Step& step) { return step.next == problem::goal_reached; };
    if (!node.steps.empty() && std::all_of(node.steps.begin(), node.steps.end(), ends))
      return concat(
          ' ', join(node.steps, "/", [&](const Step& step) { return name(attacked, step.move); }),
          '\n');
    std::string text = PositionAccess::trusted(attacked).in_check() ? "\n"
                       : is_waiting(node)                           ? " zugzwang\n"
                                                                    : "\n";
    if (is_node(node.threats))
      text = concat(steps_of(solution_, node.threats).size() > 1 ? " threats: " : " threat: ",
                    answers(attacked, node.threats, number + 1, indent + 4, false));
    return text + defences(attacked, id, number, indent, false);
  }

  /// Defences share a line when all that follows reads the same.
  std::string defences(const Board& board, NodeId id, int number, std::size_t indent,
                       bool is_set_play) {
    std::vector<std::pair<std::string, std::string>> groups;
    std::vector<std::string> idle;
    std::vector<std::string> unanswered;
    for (const Step& step : steps_of(solution_, id)) {
      const std::string defence = name(board, step.move);
      const bool is_idle = step.allows_threats && shown_ == Defences::parries;
      if (step.next == problem::no_play || is_idle) {
        (is_idle ? idle : unanswered).push_back(defence + (is_idle || is_set_play ? "" : "!"));
        continue;
      }
      std::string text = step.next == problem::goal_reached
                             ? "\n"
                             : "  " + answers(problem::after(board, step.move), step.next,
                                              number + 1, indent, true);
      const auto same = std::find_if(groups.begin(), groups.end(),
                                     [&text](const auto& group) { return group.second == text; });
      if (same == groups.end()) {
        groups.emplace_back(defence, std::move(text));
      } else {
        same->first += ", " + defence;
      }
    }
    const auto list = [number](const std::vector<std::string>& moves) {
      return concat(number, "...", join(moves, ", ", std::identity{}));
    };
    const std::string margin(indent, ' ');
    std::string text;
    for (const auto& [moves, answer] : groups) text += concat(margin, number, "...", moves, answer);
    // Deeper down, listing the moves that ignore a threat would bury the play.
    if (!idle.empty() && number == 1)
      text += concat(margin, list(idle), idle.size() == 1 ? "  does" : "  do", " not parry\n");
    if (!unanswered.empty())
      text += concat(margin, is_set_play ? "nothing is set for " : "but ", list(unanswered), '\n');
    return text;
  }

 private:
  static bool is_node(NodeId id) { return problem::is_node(id); }

  /// With a refutation and no move left, a move without a threat is no zugzwang.
  static bool is_waiting(const problem::Node& node) {
    return std::any_of(node.steps.begin(), node.steps.end(),
                       [](const Step& step) { return step.next != problem::no_play; });
  }

  [[nodiscard]] std::string name(const Board& board, Move move) const {
    return spell(board, move, audit_.request.spelling);
  }

  /// Those of a line at `indent`. Moves that end the play share that line, and others get their
  /// own.
  std::string answers(const Board& board, NodeId id, int number, std::size_t indent,
                      bool marks_duals) {
    const auto steps = steps_of(solution_, id);
    const std::string_view mark = marks_duals && steps.size() > 1 ? " (dual)" : "";
    const bool is_repeat = transpositions_.refers_back(id);
    if (is_repeat || std::none_of(steps.begin(), steps.end(),
                                  [](const Step& step) { return is_node(step.next); })) {
      const std::string_view rest = is_repeat                                     ? ", as above"
                                    : steps.front().next == problem::not_followed ? " etc."
                                                                                  : "";
      return concat(number, '.',
                    join(steps, "/", [&](const Step& step) { return name(board, step.move); }),
                    mark, rest, '\n');
    }
    std::string text;
    for (const Step& step : steps)
      text += (text.empty() ? "" : std::string(indent + 2, ' ') + "or ") +
              attack(board, step, number, indent + 4, mark);
    return text;
  }

  const audit::ProblemAudit& audit_;
  Defences shown_;
  const problem::Solution& solution_;
  Transpositions transpositions_;
};

void write_forced_play(const audit::ProblemAudit& audit, const Sink& sink, Defences shown) {
  const problem::Solution& solution = audit.solution;
  const Board& board = chess::board_of(*audit.part.position);
  PlayWriter writer(audit, shown);
  if (audit.options.after_key) {
    if (problem::is_node(solution.play))
      sink("After the key:" + writer.after_attack(board, solution.play, 1, 4));
    return;
  }
  if (!solution.main_line.empty())
    sink(concat("One line:\n    ", spell_line(audit, solution.main_line), '\n'));
  if (problem::is_node(solution.set_play))
    sink("Set play:\n" + writer.defences(chess::pass(board), solution.set_play, 1, 4, true));
  if (problem::is_node(solution.tries))
    sink(steps_of(solution, solution.tries).empty() ? "No tries.\n" : "Tries:\n");
  for (const Step& step : steps_of(solution, solution.tries))
    sink(writer.attack(board, step, 1, 4, "?"));
  const auto keys = steps_of(solution, solution.play);
  if (!keys.empty()) sink(keys.size() == 1 ? "Key:\n" : "Keys:\n");
  for (const Step& step : keys.first(std::min(keys.size(), audit.options.limit)))
    sink(writer.attack(board, step, 1, 4, "!"));
}

void write_lines(const audit::ProblemAudit& audit, const Sink& sink) {
  const problem::Solution& solution = audit.solution;
  if (problem::is_node(solution.set_play)) {
    problem::LineCounts counts(solution);
    sink(counts.from(solution.set_play) == 0 ? "No set play.\n" : "Set play:\n");
    std::size_t listed = 0;
    counts.for_each_line(solution.set_play, [&](const std::vector<Move>& line) {
      sink(listed < audit.options.limit ? concat("    ", spell_line(audit, line, true), '\n')
                                        : "The list stops at its limit.\n");
      return listed++ < audit.options.limit;
    });
  }
  if (!solution.lines.empty()) sink(solution.count == 1 ? "Solution:\n" : "Solutions:\n");
  for (const auto& line : solution.lines)
    sink(concat("    ", spell_line(audit, line),
                std::ssize(line) < audit.part.stipulation.plies ? " (short)\n" : "\n"));
}

}  // namespace

void write_play(const audit::ProblemAudit& audit, const Sink& sink, Defences shown) {
  if (!audit.part.position) return;
  is_forced(audit.part.stipulation) ? write_forced_play(audit, sink, shown)
                                    : write_lines(audit, sink);
  if (audit.solution.count > audit.options.limit) sink("The list stops at its limit.\n");
  if (audit.options.set_play && audit.part.position->in_check())
    sink("There is no set play, as the side to move is in check.\n");
}

}  // namespace mansuba::report
