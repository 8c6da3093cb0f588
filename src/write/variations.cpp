// The one writer of variations for a person: reports and answer keys.
#include <algorithm>

#include "write/parts.hpp"
#include "write/speller.hpp"

namespace mansuba {
namespace write {
namespace {

using problem::goal_reached;
using problem::is_node;
using problem::no_play;
using problem::NodeId;
using problem::Step;
using Before = Speller::Before;

class VariationWriter {
 public:
  /// A pupil gets no marks, and moves that are numbered as in a game.
  VariationWriter(const ChessAnswer& answer, const problem::Solution& solution, Speller& speller,
                  bool is_for_pupil)
      : answer_(answer),
        solution_(solution),
        speller_(speller),
        is_for_pupil_(is_for_pupil),
        numbered_(is_for_pupil        ? Color::white
                  : answer.is_mated() ? opponent(answer.part.role)
                                      : answer.part.role),
        indent_(is_for_pupil ? 2 : 4),
        transpositions_(solution) {}

  /// An attacker's move, the rest of its line, and the defences at `indent`.
  std::string attack(const Step& step, Before before, int number, std::size_t indent,
                     std::string_view mark) {
    const std::string move = concat(label(step, number), speller_.move(step, before), mark);
    return move +
           (is_node(step.next) ? after_attack(step.next, speller_.last(), number, indent) : "\n");
  }

  std::string after_attack(NodeId id, Before before, int number, std::size_t indent) {
    const problem::Node& node = solution_.graph[id];
    const auto all_go_to = [&node](NodeId next) {
      return std::all_of(node.steps.begin(), node.steps.end(),
                         [next](const Step& step) { return step.next == next; });
    };
    if (!node.steps.empty() && all_go_to(goal_reached))
      return concat(' ', speller_.each(node.steps, "/", before), '\n');
    // With nothing but refutations, a move without a threat is no zugzwang.
    const bool waits =
        !is_for_pupil_ && answer_.options.threats && !node.is_check && !all_go_to(no_play);
    std::string text = waits ? " zugzwang\n" : "\n";
    if (is_node(node.threats))
      text = concat(steps_of(solution_, node.threats).size() > 1 ? " threats: " : " threat: ",
                    answers(node.threats, before, number + 1, indent + 4, false));
    return text + defences(id, before, number, indent, false);
  }

  /// Defences share a line when all that follows reads the same.
  std::string defences(NodeId id, Before before, int number, std::size_t indent, bool is_set_play) {
    std::vector<std::pair<std::string, std::string>> groups;
    std::vector<std::string> idle;
    std::vector<std::string> unanswered;
    const auto steps = steps_of(solution_, id);
    for (const Step& step : steps) {
      const std::string defence = speller_.move(step, before);
      const bool is_idle =
          step.allows_threats &&
          (!answer_.options.shortest || is_same_play(step.next, solution_.graph[id].threats));
      if (step.next == no_play || is_idle) {
        (is_idle ? idle : unanswered).push_back(defence + (is_idle || is_set_play ? "" : "!"));
        continue;
      }
      std::string text =
          step.next == goal_reached
              ? "\n"
              : "  " + answers(step.next, speller_.last(), number + 1, indent, !is_for_pupil_);
      const auto same = std::find_if(groups.begin(), groups.end(), [&](const auto& group) {
        return speller_.read_the_same(group.second, text);
      });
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
  std::string answers(NodeId id, Before before, int number, std::size_t indent, bool marks_duals) {
    const problem::Node& node = solution_.graph[id];
    const std::string_view mark = marks_duals && node.steps.size() > 1 ? " (dual)" : "";
    const std::string start = label(node.main_step(), number);
    const std::string slower =
        is_node(node.slower)
            ? concat("(slower, but in time: ",
                     speller_.each(steps_of(solution_, node.slower), ", ", before), ")\n")
            : "";
    const bool is_repeat = transpositions_.refers_back(id);
    if (is_repeat || !is_node(node.main_step().next)) {
      const bool is_cut = node.main_step().next == problem::not_followed && !is_for_pupil_;
      return concat(start, speller_.each(node.steps, is_for_pupil_ ? " or " + start : "/", before),
                    mark,
                    is_repeat ? ", as above"
                    : is_cut  ? " etc."
                              : "",
                    slower.empty() ? "\n" : " " + slower);
    }
    const std::string margin(indent + 2, ' ');
    std::string text = attack(node.main_step(), before, number, indent + 4, mark);
    for (const Step& step : node.steps) {
      if (&step != &node.main_step())
        text += margin + "or " + attack(step, before, number, indent + 4, mark);
    }
    return slower.empty() ? text : text + margin + slower;
  }

  void write_keys(const Sink& sink) {
    if (answer_.options.after_key) {
      if (is_node(solution_.play))
        sink("After the key:" + after_attack(solution_.play, {}, 1, indent_));
    } else if (answer_.is_mated()) {
      for (const Step& defence : steps_of(solution_, solution_.play)) {
        sink(concat("After ", speller_.move(defence, {}), ":\n"));
        sink(answers(defence.next, speller_.last(), 1, 0, true));
      }
    } else if (is_for_pupil_ && !is_node(solution_.graph[solution_.play].main_step().next)) {
      sink(answers(solution_.play, {}, 1, 0, false));
    } else {
      const std::vector<const Step*> keys = keys_by_length();
      for (std::size_t i = 0; i < keys.size() && (is_for_pupil_ || i < answer_.options.limit); ++i)
        sink(concat(is_for_pupil_ && i > 0 ? "or " : "",
                    attack(*keys[i], {}, 1, indent_, is_for_pupil_ ? "" : "!")));
    }
  }

 private:
  /// A short key is what a composer must see first.
  [[nodiscard]] std::vector<const Step*> keys_by_length() const {
    const auto is_shorter = [this](const Step* one, const Step* other) {
      const auto plies = [this](NodeId id) { return is_node(id) ? solution_.graph[id].plies : 0; };
      return !answer_.options.shortest && plies(one->next) < plies(other->next);
    };
    std::vector<const Step*> keys;
    for (const Step& key : steps_of(solution_, solution_.play))
      keys.insert(std::upper_bound(keys.begin(), keys.end(), &key, is_shorter), &key);
    return keys;
  }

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
  Speller& speller_;
  bool is_for_pupil_;
  Color numbered_;
  std::size_t indent_;
  Transpositions transpositions_;
};

void write_mate(const ChessAnswer& answer, Speller& speller, const Sink& sink) {
  const problem::Solution& solution = answer.solution;
  VariationWriter(answer, answer.shown(), speller, false).write_keys(sink);
  if (!is_node(solution.tries)) return;
  speller.is_aside = true;
  sink(steps_of(solution, solution.tries).empty() ? "No tries.\n" : "Tries:\n");
  for (const Step& step : steps_of(solution, solution.tries)) {
    sink(concat("    1.", speller.move(step, {}), "? but 1..."));
    sink(speller.each(steps_of(solution, step.next), ", ", speller.last()) + "!\n");
  }
}

void list_lines(const ChessAnswer& answer, NodeId root, Speller& speller, const Sink& sink) {
  for_each_line_by_length(
      answer.solution, root, answer.options.limit, [&](const problem::Line& line) {
        const bool is_short = !speller.is_aside && std::ssize(line) < answer.part.stipulation.plies;
        sink(concat("    ", speller.line(line, numbered_side(answer.part)),
                    is_short ? " (short)\n" : "\n"));
      });
}

/// Set play and tries.
void write_asides(VariationWriter& writer, const ChessAnswer& answer, Speller& speller,
                  const Sink& sink) {
  const problem::Solution& solution = answer.solution;
  speller.is_aside = true;
  if (is_node(solution.set_play) && is_forced(answer.part.stipulation)) {
    sink("Set play:\n" + writer.defences(solution.set_play, {}, 1, 4, true));
  } else if (is_node(solution.set_play)) {
    const std::uint64_t count = count_lines(solution, solution.set_play);
    sink(count == 0 ? "No set play.\n" : "Set play:\n");
    list_lines(answer, solution.set_play, speller, sink);
    if (count > answer.options.limit) sink("The list stops at its limit.\n");
  }
  if (is_node(solution.tries))
    sink(steps_of(solution, solution.tries).empty() ? "No tries.\n" : "Tries:\n");
  for (const Step& step : steps_of(solution, solution.tries))
    sink(writer.attack(step, {}, 1, 4, "?"));
  speller.is_aside = false;
}

void write_lines(const ChessAnswer& answer, Speller& speller, const Sink& sink) {
  const std::uint64_t count = answer.solution.count;
  if (count > 0 && answer.options.limit > 0) sink(count == 1 ? "Solution:\n" : "Solutions:\n");
  list_lines(answer, answer.solution.play, speller, sink);
}

void write_study(const ChessAnswer& answer, Speller& speller, const Sink& sink) {
  const Color white = answer.part.role;
  if (!answer.main_line.empty())
    sink(concat("Quickest mate:\n    ", speller.line(answer.main_line, white), '\n'));
  if (!answer.duals.empty()) sink(concat(color_name(white), " has other moves:\n"));
  // Each line of text goes on from the moves that it shares with the one before.
  std::vector<std::pair<Move, Before>> written;
  for (const StudyDual& dual : answer.duals) {
    std::size_t shared = 0;
    while (shared < written.size() && written[shared].first == dual.line[shared].move) ++shared;
    written.resize(shared);
    const std::vector<int> numbers = move_numbers(dual.line, white);
    Before before;
    sink("   ");
    for (std::size_t ply = shared; ply < dual.line.size(); ++ply) {
      const Step& step = dual.line[ply];
      before = written.empty() ? Before{} : written.back().second;
      const std::string number = step.mover == white ? concat(numbers[ply], '.')
                                 : ply == shared     ? concat(numbers[ply], "...")
                                                     : "";
      sink(concat(' ', number, speller.move(step, before)));
      written.emplace_back(step.move, speller.last());
    }
    const auto list = [&](const char* start, const problem::Line& moves, const char* end) {
      if (!moves.empty()) sink(concat(start, speller.each(moves, ", ", before), end));
    };
    list("  or ", dual.others, "");
    list("  (slower: ", dual.slower, ")");
    list("  (only losing time: ", dual.time_wasters, ")");
    sink("\n");
  }
}

/// What makes a problem unsound comes first. Otherwise the key comes last, as it does in print.
void write_problem(const ChessAnswer& answer, Speller& speller, const Sink& sink) {
  const problem::Solution& solution = answer.solution;
  const bool has_keys = is_forced(answer.part.stipulation);
  if (is_study(answer.part.stipulation)) return write_study(answer, speller, sink);
  for_each_line(solution, solution.quicker_game, 1, [&](const problem::Line& line) {
    sink(concat("A quicker game:\n    ", speller.line(line, Color::white), '\n'));
  });
  const bool has_cooks = answer.cooks && !answer.cooks->empty();
  const bool is_unsound =
      has_cooks || solution.count > answer.intended.value_or(has_keys ? 1 : solution.count) ||
      (solution.count > 0 && solution.plies < answer.part.stipulation.plies);
  if (has_cooks) {
    sink("Not in the stated solution:\n");
    for (const problem::Line& line : *answer.cooks)
      sink(concat("    ", speller.line(line, numbered_side(answer.part)), '\n'));
  }
  VariationWriter writer(answer, solution, speller, false);
  if (!is_unsound) write_asides(writer, answer, speller, sink);
  if (answer.options.first && solution.count > 0)
    sink(concat("One line:\n    ", speller.line(answer.main_line, answer.part.role), '\n'));
  if (!answer.keys.empty() && is_node(solution.play))
    sink(answer.keys.size() == 1 ? "Key:\n" : "Keys:\n");
  has_keys ? writer.write_keys(sink) : write_lines(answer, speller, sink);
  if (solution.count > answer.options.limit) sink("The list stops at its limit.\n");
  if (is_unsound) write_asides(writer, answer, speller, sink);
  if (answer.options.set_play && answer.sign == problem::Sign::check)
    sink("There is no set play, as the side to move is in check.\n");
}

}  // namespace

void write_play(const ChessAnswer& answer, const Spelling& spelling, const Sink& sink) {
  Speller speller({spelling.language, spelling.as_problemists, !answer.options.shortest});
  (answer.options.shortest ? write_mate : write_problem)(answer, speller, sink);
}

void write_answer_key(const ChessAnswer& answer, const Sink& sink) {
  Speller speller({.marks_stalemate = !answer.options.shortest});
  if (!is_forced(answer.part.stipulation)) return write_lines(answer, speller, sink);
  if (is_study(answer.part.stipulation) && !answer.keys.empty())
    sink(concat("1.", speller.each(answer.keys, " or 1.", {}), '\n'));
  if (answer.answer_key)
    VariationWriter(answer, *answer.answer_key, speller, true).write_keys(sink);
  if (answer.is_answer_key_whole) return;
  if (!answer.main_line.empty())
    sink(concat("One line to the end: ", speller.line(answer.main_line, Color::white), '\n'));
  sink("Other ways may be right too.\n");
}

}  // namespace write

PlayText play_text(const ChessAnswer& answer) {
  const bool is_mate = answer.options.shortest;
  write::Speller speller({.marks_stalemate = !is_mate}, true);
  std::string text;
  if (is_mate && answer.main_line.size() > 1)
    text = concat("Main line: ", speller.line(answer.main_line, Color::white), '\n');
  // Without a graph, only a report's first sentence has them.
  if (!answer.keys.empty() && !problem::is_node(answer.shown().play) &&
      (is_mate || !answer.options.first))
    text += concat(answer.is_mated() ? "Defence" : "Key", answer.keys.size() > 1 ? "s: " : ": ",
                   speller.each(answer.keys, ", ", {}), '\n');
  (is_mate ? write::write_mate : write::write_problem)(
      answer, speller, [&text](std::string_view piece) { text += piece; });
  return speller.traced(text);
}

}  // namespace mansuba
