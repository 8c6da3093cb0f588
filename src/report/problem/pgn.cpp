#include "notation/pgn_export.hpp"
#include "problem/stipulation.hpp"
#include "report/pgn_movetext.hpp"
#include "report/problem/transpositions.hpp"
#include "report/problem/words.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

using problem::NodeId;
using problem::Step;

/// The first choice at each turn is the main line, and the others are its variations.
class GameWriter {
 public:
  explicit GameWriter(const audit::ProblemAudit& audit)
      : audit_(audit), solution_(audit.solution), transpositions_(solution_) {}

  void add_graph(const Position& position, NodeId id, int number) {
    std::vector<Step> steps(steps_of(solution_, id).begin(), steps_of(solution_, id).end());
    if (steps.empty()) return;
    if (steps.front().mover == audit_.part.role && transpositions_.refers_back(id))
      return out.add_break("{ as above }");
    // A defence that parries the threat and lasts longest comes first.
    const auto rank = [this](const Step& step) {
      return std::pair(!step.allows_threats,
                       problem::is_node(step.next) ? solution_.graph[step.next].plies : 0);
    };
    std::sort(steps.begin(), steps.end(), [&](const Step& a, const Step& b) {
      return rank(a) != rank(b) ? rank(a) > rank(b) : chess::in_uci_order(a.move, b.move);
    });
    out.add_move(position, steps.front().move, number);
    for (const Step& step : std::span(steps).subspan(1)) {
      out.add_break("(");
      out.add_move(position, step.move, number);
      add_graph(position.after(step.move), step.next, next_number(position, number));
      out.add_break(")");
    }
    add_graph(position.after(steps.front().move), steps.front().next,
              next_number(position, number));
  }

  /// Each line after the first is a variation of the first move.
  void add_lines(const Position& start, const std::vector<std::vector<Move>>& lines) {
    if (lines.empty()) return;
    out.add_move(start, lines.front().front(), 1);
    for (const auto& line : std::span(lines).subspan(1)) {
      out.add_break("(");
      add_line(start, line, 1);
      out.add_break(")");
    }
    add_line(start.after(lines.front().front()), std::span(lines.front()).subspan(1),
             next_number(start, 1));
  }

  MoveText out;

 private:
  void add_line(Position position, std::span<const Move> line, int number) {
    for (const Move move : line) {
      const Position ready =
          PositionAccess::trusted(problem::ready_for(chess::board_of(position), move));
      if (ready.turn() != position.turn())
        out.add_pass(position, std::exchange(number, next_number(position, number)));
      out.add_move(ready, move, std::exchange(number, next_number(ready, number)));
      position = ready.after(move);
    }
  }

  const audit::ProblemAudit& audit_;
  const problem::Solution& solution_;
  Transpositions transpositions_;
};

}  // namespace

std::string problem_pgn(const input::Origin& origin, const audit::ProblemAudit& audit,
                        const Style& /*style*/) {
  if (!audit.part.position) return "";
  const Position& position = *audit.part.position;
  const input::ProblemTask& task = audit.task;
  notation::Tags tags = task.source.tags;
  // Each part is a game of its own.
  std::erase_if(tags, [](const notation::Tag& tag) {
    return is_one_of(lowercase(tag.name), "plycount verdict twin duplex composer");
  });
  const bool is_half_duplex =
      audit.part.role == Color::black && audit.part.stipulation.play == problem::Play::help;
  const notation::Tags own{{"Event", origin.id},
                           {"Result", "*"},
                           {"Author", join(task.authors, " & ", std::identity{})},
                           {"Source", join(task.sources, ", ", std::identity{})},
                           {"Part", part_heading(audit)},
                           {"Duplex", is_half_duplex ? "half" : ""},
                           {"Solutions", task.intended ? concat(*task.intended) : ""},
                           {"SetUp", "1"},
                           {"FEN", to_fen(position)},
                           {"ProblemFormat", "1"},
                           {"Stipulation", to_string(audit.part.stipulation)},
                           {"Verdict", std::string(audit.verdict ? name_of(*audit.verdict) : "")}};
  std::copy_if(own.begin(), own.end(), std::back_inserter(tags),
               [](const notation::Tag& tag) { return !tag.value.empty(); });
  GameWriter writer(audit);
  writer.out.add_break(concat("{ ", verdict_sentence(audit), " }"));
  if (!audit.solution.main_line.empty()) {
    writer.add_lines(position, {audit.solution.main_line});
  } else if (is_forced(audit.part.stipulation)) {
    writer.add_graph(position, audit.solution.play, 1);
  } else {
    writer.add_lines(position, audit.solution.lines);
  }
  writer.out.add_words("*");
  return concat(notation::spell_tags(tags), '\n', writer.out.text(), "\n\n");
}

extern constexpr Output<audit::ProblemAudit> problem_pgn_output{
    "pgn", "Print PGN with the solution", problem_pgn, nullptr, "", /*needs_tree=*/true};

}  // namespace mansuba::report
