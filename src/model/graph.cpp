#include <algorithm>
#include <limits>
#include <utility>

#include "mansuba/problem.hpp"

namespace mansuba::problem {
namespace {

std::uint64_t saturated_sum(std::uint64_t a, std::uint64_t b) {
  return a + std::min(b, std::numeric_limits<std::uint64_t>::max() - a);
}

/// The ways from each node to the goal.
class Lines {
 public:
  explicit Lines(const Solution& solution) : solution_(solution), counts_(solution.graph.size()) {}

  std::uint64_t count(NodeId id) {
    if (!is_node(id)) return id == no_play ? 0 : 1;
    if (counts_[id]) return *counts_[id];
    std::uint64_t total = 0;
    for (const Step& step : steps_of(solution_, id)) total = saturated_sum(total, count(step.next));
    return counts_[id].emplace(total);
  }

  bool follow(NodeId id, const std::function<bool(const Line&)>& visit) {
    if (id == goal_reached) return visit(line_);
    for (const Step& step : steps_of(solution_, id)) {
      if (count(step.next) == 0 ||
          (most_plies && line_.size() + shortest(step.next) >= *most_plies))
        continue;
      line_.push_back(step);
      if (!follow(step.next, visit)) return false;
      line_.pop_back();
    }
    return true;
  }

  /// The plies of the shortest way, which there must be.
  std::size_t shortest(NodeId id) {
    if (!is_node(id)) return 0;
    shortest_.resize(counts_.size());
    if (shortest_[id] != 0) return shortest_[id];
    std::size_t least = ~std::size_t{0};
    for (const Step& step : steps_of(solution_, id))
      least = count(step.next) == 0 ? least : std::min(least, shortest(step.next) + 1);
    return shortest_[id] = least;
  }

  /// No longer line is followed.
  std::optional<std::size_t> most_plies;

 private:
  const Solution& solution_;
  std::vector<std::size_t> shortest_;
  std::vector<std::optional<std::uint64_t>> counts_;
  Line line_;
};

}  // namespace

void make(const Step& step, Setup& setup) {
  Piece man = std::exchange(setup.men[step.move.from], {});
  if (promotion_of(step) != Role::none) man.role = promotion_of(step);
  setup.men[step.move.to] = man;
  for (const Effect& effect : step.effects) {
    if (effect.kind == Effect::Kind::transfer) setup.men[effect.from] = {};
    const bool is_passed = effect.kind == Effect::Kind::launch ||
                           (effect.kind == Effect::Kind::capture && effect.square == step.move.to);
    if (!is_passed) setup.men[effect.square] = effect.piece;
  }
  setup.turn = opponent(step.mover);
}

Role promotion_of(const Step& step) {
  if (!step.is_fairy) return step.move.promotion;
  const Effect* promotion = find_effect(step, Effect::Kind::promotion);
  return promotion != nullptr ? promotion->piece.role : Role::none;
}

std::vector<Move> moves_of(const Line& line) {
  std::vector<Move> moves(line.size());
  std::transform(line.begin(), line.end(), moves.begin(),
                 [](const Step& step) { return step.move; });
  return moves;
}

std::uint64_t count_lines(const Solution& solution, NodeId root) {
  return Lines(solution).count(root);
}

void for_each_line(const Solution& solution, NodeId root, std::size_t limit,
                   const std::function<void(const Line&)>& visit) {
  if (limit == 0) return;
  Lines(solution).follow(root, [&](const Line& line) {
    visit(line);
    return --limit > 0;
  });
}

void for_each_line_by_length(const Solution& solution, NodeId root, std::size_t limit,
                             const std::function<void(const Line&)>& visit) {
  Lines lines(solution);
  std::uint64_t left = std::min<std::uint64_t>(limit, lines.count(root));
  const std::size_t longest = is_node(root) ? solution.graph[root].plies : 0;
  for (std::size_t plies = left == 0 ? 0 : lines.shortest(root); left > 0 && plies <= longest;
       ++plies) {
    lines.most_plies = plies;
    lines.follow(root, [&](const Line& line) {
      if (line.size() == plies) visit(line);
      return line.size() < plies || --left > 0;
    });
  }
}

std::uint64_t unfolded_size(const Solution& solution) {
  // In direct, self and reflex play a node comes after all that it leads to.
  std::vector<std::uint64_t> sizes;
  const auto size_of = [&sizes](NodeId id) { return id < sizes.size() ? sizes[id] : 0; };
  for (const Node& node : solution.graph) {
    std::uint64_t size = saturated_sum(size_of(node.threats), node.steps.size());
    for (const Step& step : node.steps) size = saturated_sum(size, size_of(step.next));
    sizes.push_back(size);
  }
  return sizes.empty() ? 0 : *std::max_element(sizes.begin(), sizes.end());
}

}  // namespace mansuba::problem
