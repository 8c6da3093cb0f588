// The code of `ForcedPlay`, for the one file that compiles it for each kind of chess.
#pragma once

#include "mate/forced_play.hpp"
#include "search/deepening.hpp"

namespace mansuba::mate {

using problem::Duals;
using problem::goal_reached;
using problem::is_node;
using problem::no_play;
using problem::Node;
using problem::NodeId;
using problem::not_followed;
using problem::Play;
using problem::Step;

template <class Chess>
auto ForcedPlay<Chess>::obliged_moves(const Board& board, Side side, std::size_t member) const
    -> Moves {
  const Chess rules = game(member);
  const bool is_bound = stipulation_.play == Play::reflex ||
                        (stipulation_.play == Play::semi_reflex && side == Side::defender);
  if (!is_bound || !rules.has_goal_move(board)) return {};
  Moves moves = rules.moves(board);
  std::erase_if(moves, [&](const Move& move) { return !rules.is_goal(rules.play(board, move)); });
  return moves;
}

template <class Chess>
std::vector<mansuba::Move> ForcedPlay<Chess>::obligations(const Board& board) const {
  std::vector<mansuba::Move> names;
  for (const Move& move : obliged_moves(board, Side::attacker))
    names.push_back(game().name(board, move));
  return names;
}

template <class Chess>
void ForcedPlay<Chess>::add_key(mansuba::Move key, int moves) {
  std::vector<mansuba::Move>& keys = solution_.keys;
  solution_.plies = keys.empty() ? plies_for(moves) : std::min(solution_.plies, plies_for(moves));
  keys.insert(std::upper_bound(keys.begin(), keys.end(), key, chess::in_uci_order), key);
  solution_.count = keys.size();
}

/// From `fewest` to `most`, or 0 if it is no key. The longest is tried first, as most moves fail.
template <class Chess>
int ForcedPlay<Chess>::moves_needed(const Board& board, const Move& key, int fewest, int most,
                                    std::size_t member) {
  if (!works(board, key, most - 1, member)) return 0;
  while (most > fewest && works(board, key, most - 2, member)) --most;
  return most;
}

template <class Chess>
void ForcedPlay<Chess>::find_keys(const Board& board, int fewest_moves) {
  const std::vector<mansuba::Move>& keys = solution_.keys;
  Moves candidates = fewest_moves <= length() ? moves_of(board, Side::attacker) : Moves{};
  std::vector<mansuba::Move> names;
  for (const Move& move : candidates) names.push_back(game().name(board, move));
  const auto is_known = [&](std::size_t index) {
    return std::count(keys.begin(), keys.end(), names[index]) != 0;
  };
  const bool stops_early = options_.shortest || options_.first;
  // Where each further move costs little more, trying every length would cost most.
  const bool gallops = game().grows_slowly() && !stops_early;
  search::Deepening deepening(prover_.pool, prover_.meter);
  for (int done = fewest_moves - 1; done < length() && (keys.empty() || !stops_early);) {
    const bool skips = deepening.skips(length() - done - 1) && !stops_early;
    const int moves = std::min(done + std::max(gallops ? done : 1, skips ? 2 : 1), length());
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      if (!is_known(index) && prover_.pool.owns_move(index, candidates.size()))
        open.push_back(index);
    }
    if (keys.empty()) prover_.meter.report_lower_bound(done + 1);
    const auto is_key = [&](std::size_t member, std::size_t index) {
      return moves_needed(board, candidates[open[index]], done + 1, moves, member);
    };
    prover_.pool.run(open.size(), is_key, [&](std::size_t index, int needed) {
      if (needed != 0) add_key(names[open[index]], needed);
    });
    const int ruled_out = keys.empty() ? plies_for(moves) : solution_.plies - 2;
    solution_.none_within = std::max(solution_.none_within, ruled_out);
    done = moves;
  }
}

template <class Chess>
void ForcedPlay<Chess>::solve_after_key(const Board& board) {
  for (int moves = 1; moves <= length() && solution_.plies == 0; ++moves)
    (searcher().loses(board, moves - 1) ? solution_.plies : solution_.none_within) =
        plies_for(moves);
  solution_.count = solution_.plies > 0 ? 1 : 0;
}

template <class Chess>
void ForcedPlay<Chess>::draw(const Board& board) {
  if (options_.after_key) {
    solution_.play = first_defence_node(board, Standing::tried);
  } else if (options_.mated) {
    if (options_.depth > 0 && solution_.count > 0)
      solution_.play = defence_node(board, length(), options_.depth, Standing::lost);
  } else {
    if (options_.refutations > 0)
      solution_.tries = first_moves_node(board, find_tries(board), Standing::tried);
    Moves keys;
    for (const mansuba::Move key : solution_.keys) keys.push_back(game().named(board, key));
    if (options_.depth > 0) solution_.play = first_moves_node(board, keys, Standing::lost);
    if (options_.set_play && !game().in_check(board))
      solution_.set_play = defence_node(Chess::pass(board), length() - 1,
                                        std::max(options_.depth - 1, 1), Standing::set);
  }
}

/// The first of the quickest moves.
template <class Chess>
auto ForcedPlay<Chess>::quickest_attack(const Board& board, int moves) -> Move {
  const int needed = quickest(board, moves, true);
  const Moves attacks = moves_of(board, Side::attacker);
  return *std::find_if(attacks.begin(), attacks.end(),
                       [&](const Move& move) { return works(board, move, needed - 1); });
}

template <class Chess>
std::vector<mansuba::Move> ForcedPlay<Chess>::best_play(Board board, int moves, bool attacks) {
  std::vector<mansuba::Move> line;
  const auto make = [&](const Move& move) {
    line.push_back(game().name(board, move));
    board = game().play(board, move);
  };
  if (attacks) make(quickest_attack(board, moves--));
  for (int longest = stipulation_.goal == problem::Goal::any ? 0 : 1; longest > 0;
       moves = longest - 1) {
    Move defence{};
    longest = -1;
    for (const Move& move : moves_of(board, Side::defender)) {
      const Board next = game().play(board, move);
      const int needed = ends_play(next) ? 0 : quickest(next, moves, true);
      if (needed > longest) std::tie(defence, longest) = std::pair(move, needed);
    }
    if (longest >= 0) make(defence);
    if (longest > 0) make(quickest_attack(board, longest));
  }
  return line;
}

template <class Chess>
auto ForcedPlay<Chess>::find_tries(const Board& board) -> Moves {
  const Moves candidates = moves_of(board, Side::attacker);
  const auto is_try = [&](std::size_t member, std::size_t index) {
    if (!prover_.pool.owns_move(index, candidates.size())) return false;
    const Board tried = game(member).play(board, candidates[index]);
    int refutations = 0;
    for (const Move& defence : moves_of(tried, Side::defender, member)) {
      const Board defended = game(member).play(tried, defence);
      if (ends_play(defended, member) || searcher(member).wins(defended, length() - 1)) continue;
      if (++refutations > options_.refutations) return false;
    }
    return refutations > 0 && stipulation_.goal != problem::Goal::any;
  };
  std::vector<bool> are_tries(candidates.size());
  prover_.pool.run(candidates.size(), is_try,
                   [&](std::size_t index, bool is_one) { are_tries[index] = is_one; });
  Moves tries;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (are_tries[index]) tries.push_back(candidates[index]);
  }
  return tries;
}

/// The moves that the attacker needs, or 0 if `moves` are too few.
template <class Chess>
int ForcedPlay<Chess>::quickest(const Board& board, int moves, bool is_won) {
  if constexpr (std::is_same_v<Chess, Game>) {
    if (prover_.strategy != nullptr && (is_won || moves > longest_short_mate))
      return is_won || searcher().wins(board, moves) ? prover_.strategy->length(board, moves) : 0;
  }
  for (int needed = 1; needed <= moves; ++needed) {
    if (searcher().wins(board, needed)) return needed;
  }
  return 0;
}

template <class Chess>
NodeId ForcedPlay<Chess>::add(Node node) {
  prover_.memory.take(2 * sizeof(Node) + node.steps.capacity() * sizeof(Step) +
                      search::stage_entry_bytes);
  prover_.meter.tick(16);
  solution_.graph.push_back(std::move(node));
  return static_cast<NodeId>(solution_.graph.size() - 1);
}

template <class Chess>
NodeId ForcedPlay<Chess>::leaves(const Board& board, const Moves& moves, NodeId next) {
  Node node;
  for (const Move& move : moves) node.steps.push_back(game().step(board, move, next));
  return moves.empty() ? no_play : add(std::move(node));
}

template <class Chess>
NodeId ForcedPlay<Chess>::first_moves_node(const Board& board, const Moves& moves,
                                           Standing standing) {
  Node node{.plies = stipulation_.plies};
  for (const Move& move : moves) {
    const Board next = game().play(board, move);
    NodeId play_after = not_followed;
    if (options_.shortest && standing == Standing::tried) {
      play_after = refutations_node(next);
    } else if (options_.duals == Duals::followed || node.steps.empty() || length() == 1) {
      play_after = first_defence_node(next, standing);
    }
    node.steps.push_back(game().step(board, move, play_after));
  }
  return add(std::move(node));
}

/// A short key is shown as short: a slower threat beside it would only confuse.
template <class Chess>
NodeId ForcedPlay<Chess>::first_defence_node(const Board& board, Standing standing) {
  int moves = options_.shortest ? length() - 1 : 0;
  while (moves < length() - 1 && !searcher().loses(board, moves)) ++moves;
  return defence_node(board, moves, std::max(options_.depth - 1, 1), standing);
}

template <class Chess>
NodeId ForcedPlay<Chess>::refutations_node(const Board& board) {
  Moves defences = moves_of(board, Side::defender);
  std::erase_if(defences, [&](const Move& move) {
    return searcher().wins(game().play(board, move), length() - 1);
  });
  return leaves(board, defences, no_play);
}

/// The attacker's quickest moves, if it has any within `moves`.
template <class Chess>
NodeId ForcedPlay<Chess>::attack_node(const Board& board, int moves, int depth, bool is_won,
                                      NodeId threats) {
  const int needed = quickest(board, moves, is_won);
  if (needed == 0) return no_play;
  const int allowed = options_.slower ? moves : needed;
  const search::Stage stage{game().key(board), 256 * allowed + std::min(depth, needed)};
  if (const auto known = attacks_.find(stage); known != attacks_.end()) return known->second;
  Moves attacks;
  Moves slower;
  const bool wants_one = options_.duals == Duals::left_out;
  for (const Move& move : wants_one ? Moves{} : moves_of(board, Side::attacker)) {
    if (works(board, move, needed - 1)) {
      attacks.push_back(move);
    } else if (allowed > needed && works(board, move, allowed - 1)) {
      slower.push_back(move);
    }
  }
  if (attacks.empty()) attacks = {chosen_attack(board, needed)};
  Node node{.plies = plies_for(needed), .slower = leaves(board, slower, not_followed)};
  if (options_.duals == Duals::listed && attacks.size() > 1)
    node.main = main_attack(board, attacks, needed, threats);
  node.steps.reserve(attacks.size());
  for (const Move& move : attacks) {
    const bool is_chosen = options_.duals == Duals::followed || node.steps.size() == node.main;
    const NodeId next =
        needed == 1 || (depth > 1 && is_chosen)
            ? defence_node(game().play(board, move), allowed - 1, depth - 1, Standing::lost)
            : not_followed;
    node.steps.push_back(game().step(board, move, next));
  }
  return attacks_[stage] = add(std::move(node));
}

/// The strategy's, where there is one.
template <class Chess>
auto ForcedPlay<Chess>::chosen_attack(const Board& board, int moves) -> Move {
  if constexpr (std::is_same_v<Chess, Game>) return prover_.strategy->move(board, moves);
  return quickest_attack(board, moves);
}

/// The threat is carried out where that is as quick as any move, so that real defences stand out.
template <class Chess>
std::size_t ForcedPlay<Chess>::main_attack(const Board& board, const Moves& attacks, int moves,
                                           NodeId threats) {
  auto found = attacks.end();
  if (is_node(threats)) {
    if (const auto threat = game().repeated(board, solution_.graph[threats].main_step()))
      found = std::find(attacks.begin(), attacks.end(), *threat);
  }
  if (found == attacks.end())
    found = std::find(attacks.begin(), attacks.end(), chosen_attack(board, moves));
  return found - attacks.begin();
}

template <class Chess>
NodeId ForcedPlay<Chess>::defence_node(const Board& board, int moves, int depth,
                                       Standing standing) {
  if (stipulation_.play == Play::direct && game().is_goal(board)) return goal_reached;
  Node node{.plies = plies_for(moves + 1) - 1, .is_check = game().in_check(board)};
  const Moves defences = moves_of(board, Side::defender);
  if (options_.threats && standing != Standing::set && !node.is_check)
    node.threats = attack_node(Chess::pass(board), moves, depth, false, no_play);
  node.steps.reserve(defences.size());
  for (const Move& defence : defences) {
    const Board next = game().play(board, defence);
    const NodeId answer =
        ends_play(next) ? goal_reached
                        : attack_node(next, moves, depth, standing == Standing::lost, node.threats);
    Step& step = node.steps.emplace_back(game().step(board, defence, answer));
    step.allows_threats = is_node(answer) && allows(next, node.threats);
    if (answer == no_play)
      step.obligations = leaves(next, obliged_moves(next, Side::attacker), goal_reached);
  }
  return add(std::move(node));
}

template <class Chess>
bool ForcedPlay<Chess>::allows(const Board& defended, NodeId threats) {
  if (!is_node(threats)) return false;
  const Node& node = solution_.graph[threats];
  return std::all_of(node.steps.begin(), node.steps.end(), [&](const Step& threat) {
    const std::optional<Move> move = game().repeated(defended, threat);
    return move && works(defended, *move, (node.plies - 1) / 2);
  });
}

}  // namespace mansuba::mate
