#include "mate/tree_builder.hpp"

#include "chess/legality.hpp"

namespace mansuba::mate {

using namespace chess;

Tree TreeBuilder::after_key(const Board& board, Move key, int moves) && {
  Tree tree;
  grow(tree, board, key, moves);
  return tree;
}

std::vector<Variation> TreeBuilder::against(const Board& board, int moves) && {
  Tree tree;
  add_variations(tree, board, moves);
  return std::move(tree.variations);
}

void TreeBuilder::count(std::size_t nodes) {
  // With room for the text that a caller will make of it.
  constexpr std::size_t bytes_per_node = 4 * sizeof(Variation);
  meter_.tick(16 + nodes);
  memory_.take(nodes * bytes_per_node);
  nodes_ += nodes;
}

/// Builds in place, so that `branches_` can point into the tree.
void TreeBuilder::grow(Tree& tree, const Board& board, Move move, int moves) {
  const Board attacked = play(board, move);
  const search::Stage stage{search::Key(attacked), moves};
  if (const auto found = branches_.find(stage); found != branches_.end()) {
    count(found->second.nodes);
    tree = {move, found->second.tree->variations, found->second.tree->threat};
    return;
  }
  const std::size_t nodes_before = nodes_;
  count(1);
  tree.move = move;
  if (threat_finder_ != nullptr && !in_check<Portable>(attacked) &&
      threat_finder_->wins(pass(attacked), moves - 1))
    answer(tree.threat.emplace_back(), pass(attacked), moves - 1, no_move);
  add_variations(tree, attacked, moves - 1);
  if (moves > 2) branches_.emplace(stage, Branch{&tree, nodes_ - nodes_before});
}

void TreeBuilder::add_variations(Tree& tree, const Board& attacked, int moves) {
  const std::vector<Move> defences = PositionAccess::trusted(attacked).legal_moves();
  const Move threat = tree.threat.empty() ? no_move : tree.threat.front().move;
  tree.variations.resize(defences.size());
  for (std::size_t i = 0; i < defences.size(); ++i) {
    tree.variations[i].defence = defences[i];
    answer(tree.variations[i].answer, play(attacked, defences[i]), moves, threat);
  }
}

/// Carries out the threat where that is as quick as any move, so that real defences stand out.
void TreeBuilder::answer(Tree& tree, const Board& board, int moves, Move threat) {
  const int length = strategy_.length(board, moves);
  const bool threat_works =
      is_legal<Portable>(board, threat) && threat_finder_->loses(play(board, threat), length - 1);
  grow(tree, board, threat_works ? threat : strategy_.move(board, length), length);
}

}  // namespace mansuba::mate
