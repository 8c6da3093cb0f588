#include "mate/lines.hpp"

#include <algorithm>

#include "chess/legality.hpp"

namespace mansuba::mate {
namespace {

using chess::board_of;

class TreeBuilder {
 public:
  TreeBuilder(Strategy& strategy, search::Searcher* threat_finder, Meter& meter)
      : strategy_(strategy), threat_finder_(threat_finder), meter_(meter) {}

  Tree build(const Position& position, Move move, int moves) {
    meter_.tick(16);
    meter_.reserve(bytes_per_node);
    Tree tree{move, {}, {}};
    const Position attacked = position.after(move);
    const std::vector<Move> defences = attacked.legal_moves();
    if (threat_finder_ != nullptr && !attacked.in_check()) {
      const Position passed = PositionAccess::trusted(chess::pass(board_of(attacked)));
      if (threat_finder_->wins(board_of(passed), moves - 1))
        tree.threat.push_back(answer(passed, moves - 1, chess::no_move));
    }
    tree.variations.reserve(defences.size());
    const Move threat = tree.threat.empty() ? chess::no_move : tree.threat.front().move;
    for (const Move defence : defences)
      tree.variations.push_back({defence, answer(attacked.after(defence), moves - 1, threat)});
    return tree;
  }

 private:
  /// With room for the text that a caller will make of it.
  static constexpr std::size_t bytes_per_node = 4 * sizeof(Variation);

  /// Carries out the threat where that is as quick as any move, so that real defences stand out.
  Tree answer(const Position& position, int moves, Move threat) {
    const chess::Board& board = board_of(position);
    const int length = strategy_.length(board, moves);
    const bool threat_works = chess::is_legal<chess::Portable>(board, threat) &&
                              threat_finder_->loses(chess::play(board, threat), length - 1);
    return build(position, threat_works ? threat : strategy_.move(board, length), length);
  }

  Strategy& strategy_;
  search::Searcher* threat_finder_;
  Meter& meter_;
};

}  // namespace

std::vector<Move> main_line(const Position& position, Move key, int moves, Strategy& strategy) {
  struct Defence {
    Move move;
    int length;
  };
  const Position attacked = position.after(key);
  std::vector<Defence> defences;
  for (const Move move : attacked.legal_moves()) {
    defences.push_back({move, strategy.length(chess::play(board_of(attacked), move), moves - 1)});
  }
  std::sort(defences.begin(), defences.end(), [](const Defence& a, const Defence& b) {
    return a.length != b.length ? a.length > b.length : chess::in_uci_order(a.move, b.move);
  });
  // A length may be only an upper bound, so go on until no other defence could give a longer line.
  std::vector<Move> longest{key};
  for (const auto& [move, length] : defences) {
    if (2 * static_cast<std::size_t>(length) + 1 <= longest.size()) break;
    const Position defended = attacked.after(move);
    std::vector<Move> line =
        main_line(defended, strategy.move(board_of(defended), length), length, strategy);
    line.insert(line.begin(), {key, move});
    if (line.size() > longest.size()) longest = std::move(line);
  }
  return longest;
}

Tree solution_tree(const Position& position, Move key, int moves, Strategy& strategy,
                   search::Searcher* threat_finder, Meter& meter) {
  return TreeBuilder(strategy, threat_finder, meter).build(position, key, moves);
}

}  // namespace mansuba::mate
