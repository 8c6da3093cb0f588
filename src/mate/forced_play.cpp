#include "mate/forced_play.hpp"

#include <algorithm>

#include "chess/steps.hpp"
#include "mate/goal.hpp"

namespace mansuba::mate {

using namespace chess;
using problem::Duals;
using problem::goal_reached;
using problem::is_node;
using problem::no_play;
using problem::Node;
using problem::NodeId;
using problem::not_followed;
using problem::Play;
using problem::Step;

bool ForcedPlay::is_goal(const Board& board) const {
  return mate::is_goal<Portable>(board, stipulation_.goal);
}

bool ForcedPlay::ends_play(const Board& defended) const {
  return stipulation_.play != Play::direct && is_goal(defended);
}

std::vector<Move> ForcedPlay::obligations(const Board& board) const {
  if (stipulation_.play != Play::reflex || !has_goal_move<Portable>(board, stipulation_.goal))
    return {};
  std::vector<Move> moves = PositionAccess::trusted(board).legal_moves();
  std::erase_if(moves, [&](Move move) { return !is_goal(play(board, move)); });
  return moves;
}

std::vector<Move> ForcedPlay::moves_of(const Board& board) const {
  std::vector<Move> obliged = obligations(board);
  return obliged.empty() ? PositionAccess::trusted(board).legal_moves() : obliged;
}

void ForcedPlay::find_keys(const Board& board, int fewest_moves) {
  std::vector<Move>& keys = solution_.keys;
  std::vector<Move> candidates = fewest_moves <= length() ? moves_of(board) : std::vector<Move>{};
  for (int moves = fewest_moves; moves <= length(); ++moves) {
    std::erase_if(candidates,
                  [&keys](Move move) { return std::count(keys.begin(), keys.end(), move) != 0; });
    if (keys.empty()) prover_.meter.report_lower_bound(moves);
    const auto is_key = [&](std::size_t member, std::size_t index) {
      return searcher(member).loses(play(board, candidates[index]), moves - 1);
    };
    prover_.pool.run(candidates.size(), is_key, [&](std::size_t index, bool succeeds) {
      if (!succeeds) return;
      if (keys.empty()) solution_.plies = plies_for(moves);
      const Move key = candidates[index];
      keys.insert(std::upper_bound(keys.begin(), keys.end(), key, in_uci_order), key);
      solution_.count = keys.size();
    });
    if (keys.empty()) solution_.none_within = plies_for(moves);
  }
}

void ForcedPlay::solve_after_key(const Board& board) {
  for (int moves = 1; moves <= length() && solution_.plies == 0; ++moves)
    (searcher().loses(board, moves - 1) ? solution_.plies : solution_.none_within) =
        plies_for(moves);
  solution_.count = solution_.plies > 0 ? 1 : 0;
}

void ForcedPlay::draw(const Board& board) {
  if (options_.after_key) {
    solution_.play = first_defence_node(board, Standing::tried);
  } else if (options_.mated) {
    if (options_.depth > 0 && solution_.count > 0)
      solution_.play = defence_node(board, length(), options_.depth, Standing::lost);
  } else {
    if (options_.refutations > 0)
      solution_.tries = first_moves_node(board, find_tries(board), Standing::tried);
    if (options_.depth > 0)
      solution_.play = first_moves_node(board, solution_.keys, Standing::lost);
    if (options_.set_play && !in_check<Portable>(board))
      solution_.set_play =
          defence_node(pass(board), length() - 1, std::max(options_.depth - 1, 1), Standing::set);
  }
}

Move ForcedPlay::quickest_attack(const Board& board, int moves) {
  const int needed = quickest(board, moves, true);
  const std::vector<Move> attacks = moves_of(board);
  return *std::find_if(attacks.begin(), attacks.end(),
                       [&](Move move) { return searcher().loses(play(board, move), needed - 1); });
}

std::vector<Move> ForcedPlay::line_after_attack(Board board, int moves) {
  std::vector<Move> line;
  for (int longest = 1; longest > 0; moves = longest - 1) {
    Move defence = no_move;
    longest = -1;
    for (const Move move : moves_of(board)) {
      const Board next = play(board, move);
      const int needed = ends_play(next) ? 0 : quickest(next, moves, true);
      if (needed > longest) std::tie(defence, longest) = std::pair(move, needed);
    }
    if (longest < 0) break;
    board = play(board, line.emplace_back(defence));
    if (longest > 0) board = play(board, line.emplace_back(quickest_attack(board, longest)));
  }
  return line;
}

std::vector<Move> ForcedPlay::find_tries(const Board& board) {
  const std::vector<Move> candidates = moves_of(board);
  const auto is_try = [&](std::size_t member, std::size_t index) {
    const Board tried = play(board, candidates[index]);
    int refutations = 0;
    for (const Move defence : moves_of(tried)) {
      const Board defended = play(tried, defence);
      if (ends_play(defended) || searcher(member).wins(defended, length() - 1)) continue;
      if (++refutations > options_.refutations) return false;
    }
    return refutations > 0;
  };
  std::vector<Move> tries;
  prover_.pool.run(candidates.size(), is_try, [&](std::size_t index, bool is_one) {
    if (is_one) tries.push_back(candidates[index]);
  });
  std::sort(tries.begin(), tries.end(), in_uci_order);
  return tries;
}

/// The moves that the attacker needs, or 0 if `moves` are too few.
int ForcedPlay::quickest(const Board& board, int moves, bool is_won) {
  if (prover_.strategy != nullptr && (is_won || moves > longest_short_mate))
    return is_won || searcher().wins(board, moves) ? prover_.strategy->length(board, moves) : 0;
  for (int needed = 1; needed <= moves; ++needed) {
    if (searcher().wins(board, needed)) return needed;
  }
  return 0;
}

NodeId ForcedPlay::add(Node node) {
  prover_.memory.take(2 * sizeof(Node) + node.steps.capacity() * sizeof(Step) +
                      search::stage_entry_bytes);
  prover_.meter.tick(16);
  solution_.graph.push_back(std::move(node));
  return static_cast<NodeId>(solution_.graph.size() - 1);
}

NodeId ForcedPlay::leaves(const Board& board, const std::vector<Move>& moves, NodeId next) {
  Node node;
  for (const Move move : moves) node.steps.push_back(step_of(board, move, next));
  return moves.empty() ? no_play : add(std::move(node));
}

NodeId ForcedPlay::first_moves_node(const Board& board, const std::vector<Move>& moves,
                                    Standing standing) {
  Node node{.plies = stipulation_.plies};
  for (const Move move : moves) {
    const Board next = play(board, move);
    NodeId play_after = not_followed;
    if (options_.shortest && standing == Standing::tried) {
      play_after = refutations_node(next);
    } else if (options_.duals == Duals::followed || node.steps.empty() || length() == 1) {
      play_after = first_defence_node(next, standing);
    }
    node.steps.push_back(step_of(board, move, play_after));
  }
  return add(std::move(node));
}

/// A short key is shown as short: a slower threat beside it would only confuse.
NodeId ForcedPlay::first_defence_node(const Board& board, Standing standing) {
  int moves = options_.shortest ? length() - 1 : 0;
  while (moves < length() - 1 && !searcher().loses(board, moves)) ++moves;
  return defence_node(board, moves, std::max(options_.depth - 1, 1), standing);
}

NodeId ForcedPlay::refutations_node(const Board& board) {
  std::vector<Move> defences = moves_of(board);
  std::erase_if(defences,
                [&](Move move) { return searcher().wins(play(board, move), length() - 1); });
  return leaves(board, defences, no_play);
}

/// The attacker's quickest moves, if it has any within `moves`.
NodeId ForcedPlay::attack_node(const Board& board, int moves, int depth, bool is_won,
                               NodeId threats) {
  const int needed = quickest(board, moves, is_won);
  if (needed == 0) return no_play;
  const int allowed = options_.slower ? moves : needed;
  const search::Stage stage{search::Key(board), 256 * allowed + std::min(depth, needed)};
  if (const auto known = attacks_.find(stage); known != attacks_.end()) return known->second;
  std::vector<Move> attacks;
  std::vector<Move> slower;
  for (const Move move :
       options_.duals == Duals::left_out ? std::vector<Move>{} : moves_of(board)) {
    if (searcher().loses(play(board, move), needed - 1)) {
      attacks.push_back(move);
    } else if (allowed > needed && searcher().loses(play(board, move), allowed - 1)) {
      slower.push_back(move);
    }
  }
  if (attacks.empty()) attacks = {prover_.strategy->move(board, needed)};
  Node node{.plies = plies_for(needed), .slower = leaves(board, slower, not_followed)};
  if (options_.duals == Duals::listed && attacks.size() > 1) {
    // The threat is carried out where that is as quick as any move, so that real defences stand
    // out.
    const Move threat = is_node(threats) ? solution_.graph[threats].main_step().move : no_move;
    const bool works = std::count(attacks.begin(), attacks.end(), threat) != 0;
    const Move chosen = works ? threat : prover_.strategy->move(board, needed);
    node.main = std::find(attacks.begin(), attacks.end(), chosen) - attacks.begin();
  }
  node.steps.reserve(attacks.size());
  for (const Move move : attacks) {
    const bool is_chosen = options_.duals == Duals::followed || node.steps.size() == node.main;
    const NodeId next =
        needed == 1 || (depth > 1 && is_chosen)
            ? defence_node(play(board, move), allowed - 1, depth - 1, Standing::lost)
            : not_followed;
    node.steps.push_back(step_of(board, move, next));
  }
  return attacks_[stage] = add(std::move(node));
}

NodeId ForcedPlay::defence_node(const Board& board, int moves, int depth, Standing standing) {
  if (stipulation_.play == Play::direct && is_goal(board)) return goal_reached;
  Node node{.plies = plies_for(moves + 1) - 1, .is_check = in_check<Portable>(board)};
  const std::vector<Move> defences = moves_of(board);
  if (options_.threats && standing != Standing::set && !node.is_check)
    node.threats = attack_node(pass(board), moves, depth, false, no_play);
  node.steps.reserve(defences.size());
  for (const Move defence : defences) {
    const Board next = play(board, defence);
    const NodeId answer =
        ends_play(next) ? goal_reached
                        : attack_node(next, moves, depth, standing == Standing::lost, node.threats);
    Step& step = node.steps.emplace_back(step_of(board, defence, answer));
    step.allows_threats = is_node(answer) && allows(next, node.threats);
    if (answer == no_play) step.obligations = leaves(next, obligations(next), goal_reached);
  }
  return add(std::move(node));
}

bool ForcedPlay::allows(const Board& defended, NodeId threats) {
  if (!is_node(threats)) return false;
  const Node& node = solution_.graph[threats];
  return std::all_of(node.steps.begin(), node.steps.end(), [&](const Step& threat) {
    return is_legal<Portable>(defended, threat.move) &&
           searcher().loses(play(defended, threat.move), (node.plies - 1) / 2);
  });
}

}  // namespace mansuba::mate
