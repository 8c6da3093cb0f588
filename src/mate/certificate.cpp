#include "mate/certificate.hpp"

#include <queue>

#include "chess/generate.hpp"
#include "search/position_map.hpp"

namespace mansuba::mate {
namespace {

using namespace chess;

/// The positions that a strategy can reach. Each keeps a bound on the attacker's moves, which falls
/// along every line, so there is no cycle.
class StrategyGraph {
 public:
  StrategyGraph(Color attacker, Strategy& strategy, Meter& meter, MemoryPool& memory)
      : attacker_(attacker), strategy_(strategy), meter_(meter), memory_(memory), nodes_(memory) {}

  proof::Proof certify(const Position& position, std::optional<Move> key, int moves) {
    const std::uint32_t root = nodes_.add(search::Key(board_of(position)));
    nodes_[root] = {.bound = static_cast<std::uint8_t>(moves), .attack = key.value_or(no_move)};
    open_.emplace(moves, root);
    while (!open_.empty()) {
      const auto [bound, number] = open_.top();
      open_.pop();
      if (bound == nodes_[number].bound) expand(number);
    }
    proof::Proof proof{position, !key};
    list_steps(root, proof);
    proof.moves = longest_line(proof, 0);
    return proof;
  }

 private:
  static constexpr std::uint32_t unlisted = ~std::uint32_t{0};

  struct Node {
    std::uint8_t bound = 255;
    Move attack = no_move;
    std::uint32_t step = unlisted;
  };

  /// Adds a position that the proof must show to be won within `moves`.
  void require(const Board& board, int moves) {
    const std::uint32_t number = nodes_.add(search::Key(board));
    if (nodes_[number].bound <= moves) return;
    const int bound = board.turn == attacker_ ? strategy_.length(board, moves) : moves;
    nodes_[number] = {.bound = static_cast<std::uint8_t>(bound)};
    open_.emplace(bound, number);
  }

  void expand(std::uint32_t number) {
    const Board board = nodes_.board(number);
    Node& node = nodes_[number];
    if (board.turn != attacker_) {
      for (const Move defence : defences_in(board)) require(play(board, defence), node.bound);
      return;
    }
    if (node.attack == no_move && node.bound > 1) node.attack = transposition(board, node.bound);
    if (node.attack == no_move) node.attack = strategy_.move(board, node.bound);
    if (node.bound > 1) require(play(board, node.attack), node.bound - 1);
  }

  /// A move into a position that the proof holds already, which keeps it small; else `no_move`.
  Move transposition(const Board& board, int moves) {
    for (const Move attack : legal_moves<Portable>(board)) {
      const std::optional<std::uint32_t> known = nodes_.find(search::Key(play(board, attack)));
      if (known && nodes_[*known].bound < moves) return attack;
    }
    return no_move;
  }

  MoveList defences_in(const Board& board) {
    MoveList defences = legal_moves<Portable>(board);
    meter_.tick(4 + 4 * defences.size());
    return defences;
  }

  /// Breadth first, so that each step comes after one that leads to it.
  void list_steps(std::uint32_t root, proof::Proof& proof) {
    std::vector<std::uint32_t> listed{root};
    for (std::uint32_t index = 0; index < listed.size(); ++index) {
      Board board = nodes_.board(listed[index]);
      proof::Step step;
      if (board.turn == attacker_) {
        step.attack = nodes_[listed[index]].attack;
        board = play(board, *step.attack);
      }
      const MoveList defences = defences_in(board);
      // A list may hold twice what it needs, and three times while it grows.
      memory_.take(3 * (sizeof step + sizeof index + defences.size() * sizeof(proof::Reply)));
      if (!defences.empty()) {
        Node& attacked = nodes_[nodes_.add(search::Key(board))];
        if (attacked.step != unlisted) step.same_as = attacked.step;
        attacked.step = std::min(attacked.step, index);
      }
      for (const Move defence : step.same_as ? MoveList{} : defences) {
        const std::uint32_t next = nodes_.add(search::Key(play(board, defence)));
        if (nodes_[next].step == unlisted) {
          nodes_[next].step = static_cast<std::uint32_t>(listed.size());
          listed.push_back(next);
        }
        proof.replies.push_back({defence, nodes_[next].step});
      }
      step.replies_end = static_cast<std::uint32_t>(proof.replies.size());
      proof.steps.push_back(step);
    }
    lengths_.resize(listed.size());
  }

  /// A strategy's bounds may be loose, but a proof states its length exactly.
  int longest_line(const proof::Proof& proof, std::uint32_t index) {
    if (lengths_[index] != 0) return lengths_[index];
    const proof::Step& step = proof.steps[index];
    int longest = 0;
    for (const proof::Reply& reply : proof.replies_of(step.same_as.value_or(index)))
      longest = std::max(longest, longest_line(proof, reply.step));
    return lengths_[index] = static_cast<std::uint8_t>(longest + (step.attack ? 1 : 0));
  }

  Color attacker_;
  Strategy& strategy_;
  Meter& meter_;
  MemoryPool& memory_;
  search::PositionMap<Node> nodes_;
  /// Bounds and numbers of the positions still to expand. With the longest first, few have to
  /// be expanded again for a tighter bound.
  std::priority_queue<std::pair<int, std::uint32_t>> open_;
  std::vector<std::uint8_t> lengths_;
};

}  // namespace

proof::Proof make_certificate(const Position& position, std::optional<Move> key, int moves,
                              Strategy& strategy, Meter& meter, MemoryPool& memory) {
  const Color attacker = key ? position.turn() : opponent(position.turn());
  return StrategyGraph(attacker, strategy, meter, memory).certify(position, key, moves);
}

}  // namespace mansuba::mate
