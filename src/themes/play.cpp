#include "themes/play.hpp"

#include <algorithm>

#include "chess/steps.hpp"

namespace mansuba::themes {
namespace {

using problem::NodeId;
using problem::Step;

/// A theme that needs more lines than this to be seen is lost among them anyway.
constexpr std::size_t most_traces = 2000;

Moves moves_from(const problem::Solution& solution, NodeId id) {
  Moves moves;
  for (const Step& step : steps_of(solution, id)) moves.push_back(step.move);
  return moves;
}

Phase phase_of(const problem::Solution& solution, NodeId id, Moves first, const Board& board) {
  Phase phase{std::move(first), board, moves_from(solution, threats_after(solution, id))};
  for (const Step& step : steps_of(solution, id)) {
    const Moves answers = moves_from(solution, step.next);
    const auto works = [&](Move threat) { return step.allows_threats || has(answers, threat); };
    phase.defences.push_back({step.move, chess::play(board, step.move), answers,
                              static_cast<std::size_t>(std::count_if(phase.threats.begin(),
                                                                     phase.threats.end(), works))});
  }
  return phase;
}

Trace extended(Trace trace, Move move) {
  trace.boards.back() = chess::ready_for(trace.boards.back(), move);
  trace.boards.push_back(chess::play(trace.boards.back(), move));
  trace.moves.push_back(move);
  return trace;
}

void add_traces(const problem::Solution& solution, NodeId id, const Trace& trace, Play& play) {
  if (id == problem::goal_reached) play.traces.push_back(trace);
  for (const NodeId from : {id, threats_after(solution, id)}) {
    const auto steps = steps_of(solution, from);
    for (const Step& step : steps) {
      if (play.traces.size() >= most_traces) return;
      Trace next = extended(trace, step.move);
      next.has_threat |= from != id;
      next.has_dual |= is_forced(play.stipulation) && step.mover == play.white && steps.size() > 1;
      next.is_idle |= step.allows_threats;
      if (!next.is_idle || play.stipulation.plies <= 5) add_traces(solution, step.next, next, play);
    }
  }
}

}  // namespace

bool has(const Moves& moves, Move move) {
  return std::find(moves.begin(), moves.end(), move) != moves.end();
}

const Defence* Phase::defence(Move move) const {
  const auto found = std::find_if(defences.begin(), defences.end(),
                                  [move](const Defence& one) { return one.move == move; });
  return found == defences.end() ? nullptr : &*found;
}

std::vector<const Defence*> Phase::variations() const {
  std::vector<const Defence*> found;
  for (const Defence& one : defences) {
    if (one.is_variation()) found.push_back(&one);
  }
  return found;
}

Moves Phase::line(const Moves& moves) const {
  Moves whole = first;
  whole.insert(whole.end(), moves.begin(), moves.end());
  return whole;
}

Moves Phase::line(const Defence& defence) const {
  return defence.answers.empty() ? line(Moves{defence.move})
                                 : line({defence.move, defence.answers.front()});
}

int Trace::home_of(int square, std::size_t ply) const {
  while (ply-- > 0) {
    const Move move = moves[ply];
    if (move.to == square) {
      square = move.from;
    } else if (chess::is_castling(boards[ply], move) && 2 * square == move.from + move.to) {
      square = move.to > move.from ? move.from + 3 : move.from - 4;
    }
  }
  return square;
}

std::vector<const Phase*> Play::phases() const {
  std::vector<const Phase*> all;
  if (set) all.push_back(&*set);
  for (const Phase& phase : tries) all.push_back(&phase);
  if (key) all.push_back(&*key);
  return all;
}

std::vector<const Phase*> Play::key_and_set() const {
  std::vector<const Phase*> both;
  if (key) both.push_back(&*key);
  if (set) both.push_back(&*set);
  return both;
}

std::vector<const Trace*> Play::clean_traces() const {
  std::vector<const Trace*> clean;
  for (const Trace& trace : traces) {
    if (!trace.has_dual && !trace.is_idle) clean.push_back(&trace);
  }
  return clean;
}

std::vector<Play> plays_of(const Board& start, const problem::Stipulation& stipulation,
                           const problem::Solution& solution, const Moves& main_line) {
  const Trace root{.boards = {start}};
  Play play{start, stipulation, start.turn};
  if (!is_forced(stipulation)) {
    if (first_mover(stipulation, Color::white) == Color::black) play.white = opponent(start.turn);
    for_each_line(solution, solution.play, most_traces / 10, [&](const problem::Line& line) {
      Trace& trace = play.traces.emplace_back(root);
      for (const Step& step : line) trace = extended(std::move(trace), step.move);
    });
    return {play};
  }
  play.keys = solution.keys;
  if (problem::is_node(solution.set_play))
    play.set = phase_of(solution, solution.set_play, {}, chess::pass(start));
  for (const Step& step : steps_of(solution, solution.tries))
    play.tries.push_back(phase_of(solution, step.next, {step.move}, chess::play(start, step.move)));
  std::vector<Play> plays;
  for (const Step& key : steps_of(solution, solution.play)) {
    Play& own = plays.emplace_back(play);
    own.key = phase_of(solution, key.next, {key.move}, chess::play(start, key.move));
    add_traces(solution, key.next, extended(root, key.move), own);
  }
  const auto is_traced = [](const Play& one) { return !one.traces.empty(); };
  if (main_line.empty() || std::any_of(plays.begin(), plays.end(), is_traced)) return plays;
  Trace& trace = plays.emplace_back(std::move(play)).traces.emplace_back(root);
  for (const Move move : main_line) trace = extended(std::move(trace), move);
  return plays;
}

}  // namespace mansuba::themes
