// Popeye's solution text, which Olive and other front ends read.
#include <algorithm>
#include <utility>

#include "model/spelling.hpp"
#include "write/parts.hpp"

namespace mansuba::write {
namespace {

using problem::is_node;
using problem::NodeId;
using problem::Sign;
using problem::Step;

class PopeyeWriter {
 public:
  PopeyeWriter(const ChessAnswer& answer, const PopeyeOptions& options, const Sink& sink)
      : answer_(answer),
        solution_(answer.solution),
        options_(options),
        dialect_(problem::dialects[options.language]),
        limit_(options.most_solutions.value_or(~std::size_t{0})),
        has_variations_(options.variations || answer.is_tree),
        sink_(sink) {}

  void write_part() {
    if (!is_forced(answer_.part.stipulation)) {
      if (write_lines(solution_.set_play, limit_)) sink_("\n");
      write_obligations();
      write_lines(solution_.quicker_game, 1);
      write_lines(solution_.play, limit_);
    } else if (answer_.options.after_key) {
      if (is_node(solution_.play)) write_after_attack(solution_.play, 1, true);
    } else {
      write_first_moves();
    }
    sink_("\n");
  }

 private:
  [[nodiscard]] std::string spell(const Step& step, bool is_goal) const {
    const std::string text = spell_in_full(step, dialect_.index);
    if (is_goal && is_proof_game(answer_.part.stipulation))
      return text + (checks(step) ? " + dia" : " dia");
    if (is_goal && answer_.part.stipulation.goal != problem::Goal::any)
      return text + (step.sign == Sign::mate ? " #" : " =");
    return checks(step) ? text + " +" : text;
  }

  static bool checks(const Step& step) {
    return step.sign == Sign::check || step.sign == Sign::mate;
  }

  bool write_lines(NodeId root, std::size_t limit) {
    const Color numbered = numbered_side(answer_.part);
    bool has_any = false;
    for_each_line_by_length(solution_, root, limit, [&](const problem::Line& line) {
      const std::vector<int> numbers = move_numbers(line, numbered);
      std::string text;
      for (std::size_t ply = 0; ply < line.size(); ++ply) {
        if (ply > 0) text += ' ';
        if (ply == 0 || line[ply].mover == numbered)
          text += fmt::format("{:3}{}", numbers[ply], line[ply].mover == numbered ? "." : "...");
        text += spell(line[ply], ply + 1 == line.size());
      }
      sink_(text + '\n');
      has_any = true;
    });
    return has_any;
  }

  void write_obligations() {
    for (const Step& step : answer_.obligations)
      sink_(concat("   1.", spell(step, true), " ?!?\n\n"));
  }

  void write_first_moves() {
    if (is_node(solution_.set_play)) {
      write_defences(solution_.set_play, 1);
      sink_("\n");
    }
    const auto write = [this](const Step& step, std::string_view mark) {
      write_attack(step, 1, mark, has_variations_);
      sink_("\n");
    };
    write_obligations();
    for (const Step& step : steps_of(solution_, solution_.tries)) {
      if (!options_.hides_checking_tries || !checks(step)) write(step, " ?");
    }
    for (std::size_t i = 0; i < std::min(solution_.keys.size(), limit_); ++i) {
      Step bare = answer_.keys[i];
      if (answer_.part.stipulation.play == problem::Play::direct && bare.sign >= Sign::mate)
        bare.next = problem::goal_reached;
      write(is_node(solution_.play) ? solution_.graph[solution_.play].steps[i] : bare, " !");
    }
  }

  void write_attack(const Step& step, int number, std::string_view mark, bool has_variations) {
    sink_(fmt::format("{:{}}.{}{}", number, number == 1 ? 4 : 8 * number - 5,
                      spell(step, step.next == problem::goal_reached), mark));
    is_node(step.next) ? write_after_attack(step.next, number, has_variations) : sink_("\n");
  }

  void write_after_attack(NodeId id, int number, bool has_variations) {
    const problem::Node& node = solution_.graph[id];
    const bool shows_threats = has_variations && !options_.hides_threats;
    const bool is_zugzwang =
        !is_node(node.threats) && node.plies > 1 && !node.is_check && answer_.options.threats;
    sink_(concat(!shows_threats          ? ""
                 : is_node(node.threats) ? dialect_({" threat:", " Drohung:", " menace:"})
                 : is_zugzwang           ? dialect_({" zugzwang.", " Zugzwang.", " blocus."})
                                         : "",
                 '\n'));
    for (const Step& threat : steps_of(solution_, shows_threats ? node.threats : problem::no_play))
      write_attack(threat, number + 1, "", true);
    if (has_variations) write_defences(id, number);
    write_refutations(node, number);
  }

  void write_refutations(const problem::Node& node, int number) {
    const bool is_try = !answer_.options.after_key;
    bool is_first = true;
    for (const Step& step : node.steps) {
      if (step.next != problem::no_play) continue;
      if (is_try && std::exchange(is_first, false))
        sink_(concat("    ", dialect_({"but", "Aber", "mais"}), '\n'));
      sink_(fmt::format("{:{}}...{}{}", number, 8 * number - 1, spell(step, false),
                        is_try ? " !\n" : "\n"));
      if (is_try) {
        for (const Step& forced : steps_of(solution_, step.obligations))
          write_attack(forced, number + 1, " ?!?", false);
      } else {
        sink_(concat("        ", dialect_({"refutes.", "Widerlegt.", "Refute."}), '\n'));
      }
    }
  }

  /// Popeye leaves out a defence that parries no threat, or that loses sooner than the threat.
  [[nodiscard]] bool is_idle(const Step& defence, NodeId threats) const {
    return defence.allows_threats ||
           (is_node(threats) && is_node(defence.next) &&
            solution_.graph[defence.next].plies < solution_.graph[threats].plies);
  }

  void write_defences(NodeId id, int number) {
    const problem::Node& node = solution_.graph[id];
    for (const Step& step : node.steps) {
      if (step.next == problem::no_play || (is_idle(step, node.threats) && !options_.hides_threats))
        continue;
      const bool ends = step.next == problem::goal_reached;
      if (ends && node.plies > 1 && !options_.shows_mates_in_one && !is_all_over(node)) continue;
      if (options_.hides_short_variations &&
          (ends ? 0 : solution_.graph[step.next].plies) < node.plies - 1)
        continue;
      sink_(fmt::format("{:{}}...{}\n", number, 8 * number - 1, spell(step, ends)));
      for (const Step& answer : steps_of(solution_, step.next))
        write_attack(answer, number + 1, "", true);
    }
  }

  static bool is_all_over(const problem::Node& node) {
    return std::all_of(node.steps.begin(), node.steps.end(),
                       [](const Step& step) { return step.next == problem::goal_reached; });
  }

  const ChessAnswer& answer_;
  const problem::Solution& solution_;
  const PopeyeOptions& options_;
  const problem::Dialect& dialect_;
  std::size_t limit_;
  bool has_variations_;
  const Sink& sink_;
};

std::string popeye_diagram(const Record& record, const problem::Problem& problem,
                           const problem::Dialect& dialect) {
  constexpr std::string_view edge = "+---a---b---c---d---e---f---g---h---+\n";
  const std::string gap = fmt::format("|{:35}|\n", "");
  const std::string& title = record.origin.id;
  std::string text;
  for (const auto& lines :
       {record.authors, record.sources, std::vector<std::string>(title.empty() ? 0 : 1, title)}) {
    for (const std::string& line : lines)
      text += fmt::format("{:{}}{}\n", "", 19 - std::min<std::size_t>((line.size() + 1) / 2, 19),
                          printable(line));
  }
  text += concat(text.empty() ? "" : "\n", edge, gap);
  for (int rank = 7; rank >= 0; --rank) {
    text += concat(rank + 1);
    for (int file = 0; file < 8; ++file) {
      const Piece piece = problem.diagram.men[8 * rank + file];
      const bool is_black = piece.role != Role::none && piece.color == Color::black;
      text += fmt::format("{:>4}", concat(piece.is_neutral ? "="
                                          : is_black       ? "-"
                                                           : "",
                                          fairy::code_of(piece.role, dialect.index)));
    }
    text += concat("   ", rank + 1, '\n', gap);
  }
  const bool has_neutrals = split_words(spell_count(problem.diagram), "+").size() > 2;
  std::string remarks;
  for (Square square = 0; square < 64; ++square) {
    if (problem.diagram.men[square].is_royal)
      remarks += fmt::format(
          "{:^37}\n", concat(dialect({"Royal ", "Koeniglich ", "Royale "}), square_name(square)));
  }
  for (const problem::FairyName& condition : problem.conditions)
    remarks += fmt::format("{:^37}\n", printable(condition.name));
  const bool has_stipulation = std::get<ChessPuzzle>(record.puzzle).stated_mate().value_or(1) > 0 &&
                               std::get<ChessPuzzle>(record.puzzle).has_stipulation();
  return concat(
      text, edge,
      fmt::format(
          "  {:<20}{:>13}\n{}\n", has_stipulation ? to_string(problem.stipulation) : "",
          concat(replaced(spell_count(problem.diagram), "+", " + "), has_neutrals ? "n" : ""),
          remarks));
}

}  // namespace

void write_popeye_part(const Audit& audit, const PopeyeOptions& options, const Sink& sink) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Problem& composed = chess_of(audit).problem;
  const problem::Dialect& dialect = problem::dialects[options.language];
  if (!composed.twins.empty() && answer.index % composed.roles.size() == 0) {
    const problem::Twin* twin = twin_of(composed, answer.index);
    sink(concat(twin != nullptr && twin->continued ? "+" : "", answer.part.name, ") ",
                join(twin_changes(composed, answer.index, dialect), "",
                     [](const std::string& change) { return change + "  "; }),
                "\n\n"));
  }
  if (audit.error) sink(concat(audit.error->what(), "\nproblem ignored\n\n"));
  if (!audit.error) PopeyeWriter(answer, options, sink).write_part();
}

void write_popeye(const Audit& audit, const Writer& /*writer*/, const Sink& sink) {
  if (audit.chess() == nullptr)
    return sink(concat('\n', audit.error->what(), "\nproblem ignored\n\n"));
  const ChessAnswer& answer = *audit.chess();
  const PopeyeOptions& options = chess_of(audit).options;
  const problem::Problem& composed = chess_of(audit).problem;
  const problem::Dialect& dialect = problem::dialects[options.language];
  if (answer.index == 0)
    sink(concat('\n', options.hides_board ? "" : popeye_diagram(*audit.record, composed, dialect),
                composed.zero_position
                    ? concat(dialect({"zeroposition", "NullStellung", "zeroposition"}), "\n\n")
                    : ""));
  write_popeye_part(audit, options, sink);
  if (!answer.is_last() && audit.shortage != Shortage::cancelled) return;
  const std::string_view end =
      (answer.record_verdicts & set_of(Verdict::undecided)) != 0
          ? dialect({"solving interrupted.", "Loesung abgebrochen.", "solution interrompue."})
      : answer.was_cut ? dialect({"Partial solution", "Partielle Loesung", "solution partielle"})
                       : dialect({"solution finished.", "Loesung beendet.", "solution terminee."});
  const auto milliseconds = static_cast<std::int64_t>(1000 * answer.seconds);
  sink(fmt::format("{} {} = {}.{:03} s\n\n\n", end, dialect({"Time", "Zeit", "Temps"}),
                   milliseconds / 1000, milliseconds % 1000));
}

}  // namespace mansuba::write
