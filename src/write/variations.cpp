// The one writer of variations for a person: reports, LaTeX sheets and answer keys.
#include <algorithm>

#include "write/parts.hpp"

namespace mansuba::write {
namespace {

using problem::goal_reached;
using problem::is_node;
using problem::no_play;
using problem::NodeId;
using problem::Step;

class VariationWriter {
 public:
  /// A pupil gets no marks, and moves that are numbered as in a game.
  VariationWriter(const ChessAnswer& answer, const problem::Solution& solution,
                  const Spelling& spelling, bool is_for_pupil)
      : answer_(answer),
        solution_(solution),
        spelling_(spelling),
        is_for_pupil_(is_for_pupil),
        numbered_(is_for_pupil        ? Color::white
                  : answer.is_mated() ? opponent(answer.part.role)
                                      : answer.part.role),
        indent_(is_for_pupil ? 2 : 4),
        transpositions_(solution) {}

  /// An attacker's move, the rest of its line, and the defences at `indent`.
  std::string attack(const Step& step, int number, std::size_t indent, std::string_view mark) {
    const std::string move = concat(label(step, number), spell(step, spelling_), mark);
    return is_node(step.next) ? move + after_attack(step.next, number, indent) : move + '\n';
  }

  std::string after_attack(NodeId id, int number, std::size_t indent) {
    const problem::Node& node = solution_.graph[id];
    const auto all_go_to = [&node](NodeId next) {
      return std::all_of(node.steps.begin(), node.steps.end(),
                         [next](const Step& step) { return step.next == next; });
    };
    if (!node.steps.empty() && all_go_to(goal_reached))
      return concat(' ', spell_each(node.steps, "/", spelling_), '\n');
    // With nothing but refutations, a move without a threat is no zugzwang.
    const bool waits =
        !is_for_pupil_ && answer_.options.threats && !node.is_check && !all_go_to(no_play);
    std::string text = waits ? " zugzwang\n" : "\n";
    if (is_node(node.threats))
      text = concat(steps_of(solution_, node.threats).size() > 1 ? " threats: " : " threat: ",
                    answers(node.threats, number + 1, indent + 4, false));
    return text + defences(id, number, indent, false);
  }

  /// Defences share a line when all that follows reads the same.
  std::string defences(NodeId id, int number, std::size_t indent, bool is_set_play) {
    std::vector<std::pair<std::string, std::string>> groups;
    std::vector<std::string> idle;
    std::vector<std::string> unanswered;
    const auto steps = steps_of(solution_, id);
    for (const Step& step : steps) {
      const std::string defence = spell(step, spelling_);
      const bool is_idle =
          step.allows_threats &&
          (!answer_.options.shortest || is_same_play(step.next, solution_.graph[id].threats));
      if (step.next == no_play || is_idle) {
        (is_idle ? idle : unanswered).push_back(defence + (is_idle || is_set_play ? "" : "!"));
        continue;
      }
      std::string text = step.next == goal_reached
                             ? "\n"
                             : "  " + answers(step.next, number + 1, indent, !is_for_pupil_);
      const auto same = std::find_if(groups.begin(), groups.end(),
                                     [&text](const auto& group) { return group.second == text; });
      if (same == groups.end()) {
        groups.emplace_back(defence, std::move(text));
      } else {
        same->first += ", " + defence;
      }
    }
    if (steps.empty()) return "";
    const std::string margin(indent, ' ');
    const std::string start =
        label(steps.front(), steps.front().mover == numbered_ ? number + 1 : number);
    std::string text;
    for (const auto& [moves, answer] : groups) text += concat(margin, start, moves, answer);
    // In a problem, the moves that ignore a threat deeper down would bury the play.
    if (!idle.empty() && (number == 1 || answer_.options.shortest))
      text += concat(margin, start, join(idle, ", "), idle.size() == 1 ? "  does" : "  do",
                     " not parry\n");
    if (!unanswered.empty())
      text += concat(margin, is_set_play ? "nothing is set for " : "but ", start,
                     join(unanswered, ", "), '\n');
    return text;
  }

  /// Those of a line at `indent`. Moves that end the play share that line, and others get their
  /// own.
  std::string answers(NodeId id, int number, std::size_t indent, bool marks_duals) {
    const problem::Node& node = solution_.graph[id];
    const std::string_view mark = marks_duals && node.steps.size() > 1 ? " (dual)" : "";
    const std::string start = label(node.main_step(), number);
    const std::string slower =
        is_node(node.slower)
            ? concat("(slower, but in time: ", spell_each(steps_of(solution_, node.slower), ", "),
                     ")\n")
            : "";
    const bool is_repeat = transpositions_.refers_back(id);
    if (is_repeat || !is_node(node.main_step().next)) {
      const bool is_cut = node.main_step().next == problem::not_followed && !is_for_pupil_;
      return concat(start, spell_each(node.steps, is_for_pupil_ ? " or " + start : "/", spelling_),
                    mark,
                    is_repeat ? ", as above"
                    : is_cut  ? " etc."
                              : "",
                    slower.empty() ? "\n" : " " + slower);
    }
    const std::string margin(indent + 2, ' ');
    std::string text = attack(node.main_step(), number, indent + 4, mark);
    for (const Step& step : node.steps) {
      if (&step != &node.main_step())
        text += margin + "or " + attack(step, number, indent + 4, mark);
    }
    return slower.empty() ? text : text + margin + slower;
  }

  void write_keys(const Sink& sink) {
    if (answer_.options.after_key) {
      if (is_node(solution_.play))
        sink("After the key:" + after_attack(solution_.play, 1, indent_));
    } else if (answer_.is_mated()) {
      for (const Step& defence : steps_of(solution_, solution_.play))
        sink(concat("After ", spell(defence, spelling_), ":\n", answers(defence.next, 1, 0, true)));
    } else if (is_for_pupil_ && !is_node(solution_.graph[solution_.play].main_step().next)) {
      sink(answers(solution_.play, 1, 0, false));
    } else {
      const auto keys = steps_of(solution_, solution_.play);
      for (const Step& key :
           keys.first(is_for_pupil_ ? keys.size() : std::min(keys.size(), answer_.options.limit)))
        sink(concat(is_for_pupil_ && &key != keys.data() ? "or " : "",
                    attack(key, 1, indent_, is_for_pupil_ ? "" : "!")));
    }
  }

 private:
  /// The same first move is not enough: what mates at once in one position may take longer, or meet
  /// other defences, in the next.
  [[nodiscard]] bool is_same_play(NodeId one, NodeId other) const {
    if (one == other || !is_node(one) || !is_node(other) || transpositions_.are_used())
      return one == other;
    const auto a = steps_of(solution_, one);
    const auto b = steps_of(solution_, other);
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [this](const Step& x, const Step& y) {
      return x.move == y.move && is_same_play(x.next, y.next);
    });
  }

  [[nodiscard]] std::string label(const Step& step, int number) const {
    return concat(number, step.mover == numbered_ ? "." : "...");
  }

  const ChessAnswer& answer_;
  const problem::Solution& solution_;
  Spelling spelling_;
  bool is_for_pupil_;
  Color numbered_;
  std::size_t indent_;
  Transpositions transpositions_;
};

void write_mate(const ChessAnswer& answer, const Spelling& spelling, const Sink& sink) {
  const problem::Solution& solution = answer.solution;
  VariationWriter(answer, answer.shown(), spelling, false).write_keys(sink);
  if (!is_node(solution.tries)) return;
  sink(steps_of(solution, solution.tries).empty() ? "No tries.\n" : "Tries:\n");
  for (const Step& step : steps_of(solution, solution.tries))
    sink(concat("    1.", spell(step, spelling), "? but 1...",
                spell_each(steps_of(solution, step.next), ", ", spelling), "!\n"));
}

void write_forced_play(const ChessAnswer& answer, const Spelling& spelling, const Sink& sink) {
  const problem::Solution& solution = answer.solution;
  VariationWriter writer(answer, solution, spelling, false);
  if (answer.options.first && solution.count > 0)
    sink(concat("One line:\n    ", spell(answer.main_line, answer.part.role, spelling), '\n'));
  if (is_node(solution.set_play))
    sink("Set play:\n" + writer.defences(solution.set_play, 1, 4, true));
  if (is_node(solution.tries))
    sink(steps_of(solution, solution.tries).empty() ? "No tries.\n" : "Tries:\n");
  for (const Step& step : steps_of(solution, solution.tries)) sink(writer.attack(step, 1, 4, "?"));
  if (!answer.keys.empty() && is_node(solution.play))
    sink(answer.keys.size() == 1 ? "Key:\n" : "Keys:\n");
  writer.write_keys(sink);
}

void write_lines(const ChessAnswer& answer, const Spelling& spelling, const Sink& sink) {
  const problem::Solution& solution = answer.solution;
  const std::size_t limit = answer.options.limit;
  const auto list = [&](NodeId root, int plies) {
    for_each_line_by_length(solution, root, limit, [&](const problem::Line& line) {
      sink(concat("    ", spell(line, numbered_side(answer.part), spelling),
                  std::ssize(line) < plies ? " (short)\n" : "\n"));
    });
  };
  if (is_node(solution.set_play)) {
    const std::uint64_t count = count_lines(solution, solution.set_play);
    sink(count == 0 ? "No set play.\n" : "Set play:\n");
    list(solution.set_play, 0);
    if (count > limit) sink("The list stops at its limit.\n");
  }
  if (solution.count > 0 && limit > 0) sink(solution.count == 1 ? "Solution:\n" : "Solutions:\n");
  list(solution.play, answer.part.stipulation.plies);
}

}  // namespace

void write_play(const ChessAnswer& answer, const Spelling& spelling, const Sink& sink) {
  if (answer.options.shortest) return write_mate(answer, spelling, sink);
  const Spelling marked{spelling.language, spelling.as_problemists, true};
  (is_forced(answer.part.stipulation) ? write_forced_play : write_lines)(answer, marked, sink);
  if (answer.solution.count > answer.options.limit) sink("The list stops at its limit.\n");
  if (answer.options.set_play && answer.part.position && answer.part.position->in_check())
    sink("There is no set play, as the side to move is in check.\n");
  if (!answer.cooks || answer.cooks->empty()) return;
  sink("Not in the stated solution:\n");
  for (const problem::Line& line : *answer.cooks)
    sink(concat("    ", spell(line, numbered_side(answer.part), marked), '\n'));
}

void write_answer_key(const ChessAnswer& answer, const Sink& sink) {
  if (!is_forced(answer.part.stipulation))
    return write_lines(answer, {.marks_stalemate = true}, sink);
  const Spelling spelling{.marks_stalemate = !answer.options.shortest};
  if (answer.answer_key)
    VariationWriter(answer, *answer.answer_key, spelling, true).write_keys(sink);
  if (answer.is_answer_key_whole) return;
  if (!answer.main_line.empty())
    sink(concat("One line to the end: ", spell(answer.main_line, Color::white, spelling), '\n'));
  sink("Other ways may be right too.\n");
}

}  // namespace mansuba::write
