#include "naive/naive_problem.hpp"

#include <algorithm>

#include "mansuba/notation.hpp"

namespace naive {
namespace {

using Moves = std::vector<std::string>;
using mansuba::to_uci;
namespace problem = mansuba::problem;

Mailbox passed(Mailbox board) {
  board.white_moves = !board.white_moves;
  board.en_passant = "-";
  return board;
}

struct Rules {
  explicit Rules(const std::string& text) : series(text.starts_with("ser-")) {
    const std::size_t sign = text.find_first_of("#=");
    play = sign > 0 && text[sign - 1] != '-' ? text[sign - 1] : 'd';
    wants_mate = text[sign] == '#';
    moves = std::stoi(text.substr(sign + 1));
    has_half = text.ends_with(".5");
  }

  [[nodiscard]] bool is_goal(const Mailbox& board) const {
    return board.in_check(board.white_moves) == wants_mate && !board.can_move();
  }

  [[nodiscard]] Moves goal_moves(const Mailbox& board) const {
    Moves all = board.moves();
    std::erase_if(all, [&](const std::string& move) { return !is_goal(board.after(move)); });
    return all;
  }

  [[nodiscard]] Moves allowed(const Mailbox& board) const {
    const Moves forced = play == 'r' ? goal_moves(board) : Moves{};
    return forced.empty() ? board.moves() : forced;
  }

  [[nodiscard]] bool holds(const Mailbox& defended, int left) const {
    return !(play != 'd' && is_goal(defended)) && keys(defended, left).empty();
  }

  [[nodiscard]] bool is_key(const Mailbox& board, const std::string& move, int left) const {
    const Mailbox next = board.after(move);
    if (play == 'd' && is_goal(next)) return true;
    const Moves defences = allowed(next);
    return !defences.empty() &&
           std::none_of(defences.begin(), defences.end(), [&](const std::string& defence) {
             return holds(next.after(defence), left - 1);
           });
  }

  [[nodiscard]] Moves keys(const Mailbox& board, int left) const {
    Moves all = left == 0 ? Moves{} : allowed(board);
    std::erase_if(all, [&](const std::string& move) { return !is_key(board, move, left); });
    return all;
  }

  void help(const Mailbox& board, int plies, const std::string& line, Moves& found) const {
    for (const std::string& move : board.moves()) {
      if (plies % 2 == 1 && is_goal(board.after(move))) found.push_back(line + move);
      if (plies > 1) help(board.after(move), plies - 1, line + move + ' ', found);
    }
  }

  void go_on(const Mailbox& board, int left, const std::string& line, Moves& found) const {
    for (const std::string& move : board.moves()) {
      const Mailbox next = board.after(move);
      if (play == 'd' && is_goal(next)) found.push_back(line + move);
      const std::string longer = line + move + ' ';
      const Moves replies = play == 'd' ? Moves{} : goal_moves(next);
      for (const std::string& reply : play == 'h' || replies == next.moves() ? replies : Moves{})
        found.push_back(longer + reply);
      if (play == 's' && !replies.empty() && replies == next.moves()) continue;
      if (left > 1 && !next.in_check(next.white_moves))
        go_on(passed(next), left - 1, longer, found);
    }
  }

  bool series;
  char play;
  bool wants_mate;
  int moves;
  bool has_half;
};

Moves moves_at(const problem::Solution& solution, problem::NodeId id) {
  Moves moves;
  if (id < solution.graph.size()) {
    for (const problem::Step& step : solution.graph[id].steps) moves.push_back(to_uci(step.move));
  }
  return moves;
}

struct GraphChecker {
  const Rules& rules;
  const problem::Solution& solution;

  [[nodiscard]] int length_of_key(const Mailbox& board, mansuba::Move key, int most) const {
    int length = 1;
    while (length < most && !rules.is_key(board, to_uci(key), length)) ++length;
    return length;
  }

  [[nodiscard]] bool has_attacks(const Mailbox& board, problem::NodeId id, const Moves& expected,
                                 int left) const {
    if (moves_at(solution, id) != expected) return false;
    return expected.empty() ||
           std::all_of(solution.graph[id].steps.begin(), solution.graph[id].steps.end(),
                       [&](const problem::Step& step) {
                         const int length = length_of_key(board, step.move, left);
                         return has_defences(board.after(to_uci(step.move)), step.next, length - 1,
                                             true);
                       });
  }

  [[nodiscard]] int quickest(const Mailbox& board, int left) const {
    int length = std::min(left, 1);
    while (length < left && rules.keys(board, length).empty()) ++length;
    return length;
  }

  [[nodiscard]] bool has_quickest(const Mailbox& board, problem::NodeId id, int left) const {
    const int length = quickest(board, left);
    return has_attacks(board, id, rules.keys(board, length), length);
  }

  [[nodiscard]] bool has_defences(const Mailbox& board, problem::NodeId id, int left,
                                  bool may_threaten) const {
    if (rules.play == 'd' && rules.is_goal(board)) return id == problem::goal_reached;
    if (id >= solution.graph.size() || moves_at(solution, id) != rules.allowed(board)) return false;
    const problem::Node& node = solution.graph[id];
    if (!has_quickest(passed(board), node.threats,
                      may_threaten && !board.in_check(board.white_moves) ? left : 0))
      return false;
    const Moves threats = moves_at(solution, node.threats);
    return std::all_of(node.steps.begin(), node.steps.end(), [&](const problem::Step& step) {
      const Mailbox next = board.after(to_uci(step.move));
      if (rules.play != 'd' && rules.is_goal(next)) return step.next == problem::goal_reached;
      const Moves working =
          threats.empty() ? Moves{} : rules.keys(next, quickest(passed(board), left));
      const bool allows = !threats.empty() && std::includes(working.begin(), working.end(),
                                                            threats.begin(), threats.end());
      return step.allows_threats == allows && has_quickest(next, step.next, left);
    });
  }

  [[nodiscard]] std::string fault(const Mailbox& board) const {
    if (!has_attacks(board, solution.play, rules.keys(board, rules.moves), rules.moves))
      return "the play";
    Moves tries = rules.allowed(board);
    std::erase_if(tries, [&](const std::string& move) {
      const Mailbox next = board.after(move);
      const Moves defences = rules.allowed(next);
      return std::count_if(defences.begin(), defences.end(), [&](const std::string& defence) {
               return rules.holds(next.after(defence), rules.moves - 1);
             }) != 1;
    });
    if (!has_attacks(board, solution.tries, tries, rules.moves)) return "the tries";
    return board.in_check(board.white_moves) ||
                   has_defences(passed(board), solution.set_play, rules.moves - 1, false)
               ? ""
               : "the set play";
  }
};

}  // namespace

std::vector<std::string> solutions_of(const Mailbox& board, const std::string& stipulation) {
  const Rules rules(stipulation);
  Moves found;
  if (rules.series) {
    rules.go_on(board, rules.moves, "", found);
  } else if (rules.play == 'h') {
    rules.help(board, 2 * rules.moves + (rules.has_half ? 1 : 0), "", found);
  } else {
    found = rules.keys(board, rules.moves);
  }
  std::sort(found.begin(), found.end());
  return found;
}

std::string fault_in_problem(const mansuba::Position& position, const std::string& stipulation,
                             const mansuba::Budget& budget) {
  const problem::Options everything{
      .limit = 1'000'000, .depth = 99, .set_play = true, .refutations = 1};
  const problem::Solution solution =
      problem::solve(position, problem::parse_stipulation(stipulation), everything, budget);
  const Mailbox board(to_fen(position));
  const Rules rules(stipulation);
  Moves found;
  for (const mansuba::Move key : solution.keys) found.push_back(to_uci(key));
  std::size_t shortest = 0;
  for (const auto& line : solution.lines) {
    std::string& text = found.emplace_back();
    for (const mansuba::Move move : line) text += (text.empty() ? "" : " ") + to_uci(move);
    shortest = shortest == 0 ? line.size() : std::min(shortest, line.size());
  }
  std::string fault;
  if (!rules.series && rules.play != 'h') {
    const GraphChecker checker{rules, solution};
    if (!found.empty())
      shortest = 2 * checker.quickest(board, rules.moves) - (rules.play == 'd' ? 1 : 0);
    fault = checker.fault(board);
  }
  if (solution.plies != static_cast<int>(shortest)) fault = "the length";
  if (found != solutions_of(board, stipulation) || solution.count != found.size())
    fault = "the solutions";
  if (solution.status != (found.empty() ? mansuba::Status::none : mansuba::Status::solved))
    fault = "the status";
  return fault.empty() ? "" : fault + " of " + to_fen(position) + ' ' + stipulation;
}

}  // namespace naive
