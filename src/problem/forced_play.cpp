#include <algorithm>

#include "mate/goal.hpp"
#include "problem/graph.hpp"
#include "problem/solvers.hpp"
#include "problem/stipulation.hpp"
#include "search/node_index.hpp"
#include "self/first.hpp"

namespace mansuba::problem {
namespace {

using chess::Board;
using chess::play;
using chess::Portable;

/// Draws the play out of a searcher. `moves` is always what the attacker has left, and `depth` how
/// many of those are still followed.
class ForcedPlay {
 public:
  ForcedPlay(const Work& work, Solution& solution)
      : work_(work),
        stipulation_(work.stipulation),
        start_(chess::board_of(work.position)),
        length_(static_cast<int>(moves_in(stipulation_, stipulation_.plies))),
        solution_(solution) {}

  void solve() {
    const Options& options = work_.options;
    if (options.after_key) return solve_after_key();
    if (stipulation_.play == Play::reflex &&
        mate::has_goal_move<Portable>(start_, stipulation_.goal))
      solution_.obligations = moves_of(start_);
    if (options.first) return find_first_key();
    find_keys();
    if (options.depth > 0) solution_.play = first_moves_node(solution_.keys);
    if (options.refutations > 0) solution_.tries = first_moves_node(find_tries());
    if (options.set_play && !work_.position.in_check())
      solution_.set_play =
          defence_node(chess::pass(start_), length_ - 1, std::max(options.depth - 1, 1), false);
  }

 private:
  search::Searcher& searcher(std::size_t member = 0) { return work_.pool.searcher(member); }

  [[nodiscard]] int plies_for(int moves) const {
    return stipulation_.plies - 2 * (length_ - moves);
  }
  [[nodiscard]] bool is_goal(const Board& board) const {
    return mate::is_goal<Portable>(board, stipulation_.goal);
  }

  /// In reflex play a side that can reach the goal must.
  [[nodiscard]] std::vector<Move> moves_of(const Board& board) const {
    std::vector<Move> moves = PositionAccess::trusted(board).legal_moves();
    if (stipulation_.play == Play::reflex &&
        mate::has_goal_move<Portable>(board, stipulation_.goal))
      std::erase_if(moves, [&](Move move) { return !is_goal(play(board, move)); });
    return moves;
  }

  [[nodiscard]] bool ends_play(const Board& defended) const {
    return stipulation_.play != Play::direct && is_goal(defended);
  }

  void find_keys() {
    std::vector<Move> candidates = moves_of(start_);
    for (int moves = 1; moves <= length_; ++moves) {
      if (solution_.keys.empty()) work_.meter.report_lower_bound(moves);
      const auto is_key = [&](std::size_t member, std::size_t index) {
        return searcher(member).loses(play(start_, candidates[index]), moves - 1);
      };
      std::vector<Move>& keys = solution_.keys;
      work_.pool.run(candidates.size(), is_key, [&](std::size_t index, bool succeeds) {
        if (!succeeds) return;
        if (keys.empty()) solution_.plies = plies_for(moves);
        keys.insert(
            std::upper_bound(keys.begin(), keys.end(), candidates[index], chess::in_uci_order),
            candidates[index]);
        solution_.count = keys.size();
      });
      if (keys.empty()) solution_.none_within = plies_for(moves);
      std::erase_if(candidates,
                    [&keys](Move move) { return std::count(keys.begin(), keys.end(), move) != 0; });
    }
  }

  void find_first_key() {
    self::FirstKey search(work_.pool);
    const Move key = solution_.obligations.empty() ? search.find(start_, length_) : chess::no_move;
    if (key == chess::no_move) {
      solution_.none_within = stipulation_.plies;
      return;
    }
    solution_.keys = {key};
    solution_.count = 1;
    solution_.plies = stipulation_.plies;
    const self::FirstKey::Play play = search.play_after(start_, key, length_, stipulation_);
    solution_.plies = plies_for(play.moves);
    solution_.main_line = play.line;
  }

  void solve_after_key() {
    for (int moves = 1; moves <= length_ && solution_.plies == 0; ++moves)
      (searcher().loses(start_, moves - 1) ? solution_.plies : solution_.none_within) =
          plies_for(moves);
    solution_.count = solution_.plies > 0 ? 1 : 0;
    solution_.play = first_defence_node(start_);
  }

  std::vector<Move> find_tries() {
    const std::vector<Move> candidates = moves_of(start_);
    const auto is_try = [&](std::size_t member, std::size_t index) {
      const Board tried = play(start_, candidates[index]);
      int refutations = 0;
      for (const Move defence : moves_of(tried)) {
        const Board defended = play(tried, defence);
        if (ends_play(defended) || searcher(member).wins(defended, length_ - 1)) continue;
        if (++refutations > work_.options.refutations) return false;
      }
      return refutations > 0;
    };
    std::vector<Move> tries;
    work_.pool.run(candidates.size(), is_try, [&](std::size_t index, bool is_one) {
      if (is_one) tries.push_back(candidates[index]);
    });
    std::sort(tries.begin(), tries.end(), chess::in_uci_order);
    return tries;
  }

  NodeId add(Node node) {
    work_.meter.reserve(2 * sizeof(Node) + node.steps.capacity() * sizeof(Step) +
                        search::stage_entry_bytes);
    work_.meter.tick(16);
    solution_.graph.push_back(std::move(node));
    return static_cast<NodeId>(solution_.graph.size() - 1);
  }

  /// A short key is shown as short: a slower threat beside it would only confuse.
  NodeId first_defence_node(const Board& board) {
    int moves = 0;
    while (moves < length_ - 1 && !searcher().loses(board, moves)) ++moves;
    return defence_node(board, moves, std::max(work_.options.depth - 1, 1), true);
  }

  NodeId first_moves_node(const std::vector<Move>& first_moves) {
    Node node{.plies = stipulation_.plies};
    for (const Move move : first_moves)
      node.steps.push_back({move, start_.turn, first_defence_node(play(start_, move))});
    return add(std::move(node));
  }

  /// The attacker's quickest moves, if it has any within `moves`.
  NodeId attack_node(const Board& board, int moves, int depth) {
    int length = 1;
    while (length <= moves && !searcher().wins(board, length)) ++length;
    if (length > moves) return no_play;
    const search::Stage stage{search::Key(board), std::min(depth, length)};
    if (const auto known = attacks_.find(stage); known != attacks_.end()) return known->second;
    Node node{.plies = plies_for(length)};
    for (const Move move : moves_of(board)) {
      const Board next = play(board, move);
      if (!searcher().loses(next, length - 1)) continue;
      const bool is_followed = depth > 1 || length == 1;
      node.steps.push_back(
          {move, board.turn,
           is_followed ? defence_node(next, length - 1, depth - 1, true) : not_followed});
    }
    return attacks_[stage] = add(std::move(node));
  }

  NodeId defence_node(const Board& board, int moves, int depth, bool seeks_threats) {
    if (stipulation_.play == Play::direct && is_goal(board)) return goal_reached;
    Node node{.plies = plies_for(moves + 1) - 1};
    const std::vector<Move> defences = moves_of(board);
    if (seeks_threats && !chess::in_check<Portable>(board))
      node.threats = attack_node(chess::pass(board), moves, depth);
    node.steps.reserve(defences.size());
    for (const Move defence : defences) {
      const Board next = play(board, defence);
      const NodeId answer = ends_play(next) ? goal_reached : attack_node(next, moves, depth);
      node.steps.push_back(
          {defence, board.turn, answer, is_node(answer) && allows(next, node.threats)});
    }
    return add(std::move(node));
  }

  bool allows(const Board& defended, NodeId threats) {
    if (!is_node(threats)) return false;
    const Node& node = solution_.graph[threats];
    const int moves = static_cast<int>(moves_in(stipulation_, node.plies));
    return std::all_of(node.steps.begin(), node.steps.end(), [&](const Step& threat) {
      return chess::is_legal<Portable>(defended, threat.move) &&
             searcher().loses(play(defended, threat.move), moves - 1);
    });
  }

  const Work& work_;
  const Stipulation& stipulation_;
  const Board& start_;
  int length_;
  Solution& solution_;
  search::StageMap<NodeId> attacks_;
};

}  // namespace

void solve_forced_play(const Work& work, Solution& solution) { ForcedPlay(work, solution).solve(); }

}  // namespace mansuba::problem
