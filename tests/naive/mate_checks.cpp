#include "naive/mate_checks.hpp"

#include <algorithm>

#include "mansuba/notation.hpp"
#include "naive/mailbox.hpp"

namespace naive {
namespace {

using mansuba::to_uci;

bool can_play(const Mailbox& board, const std::string& move) {
  const auto legal = board.moves();
  return std::binary_search(legal.begin(), legal.end(), move);
}

bool tree_mates(const Mailbox& board, const mansuba::mate::Tree& tree, int moves) {
  if (moves == 0 || !can_play(board, to_uci(tree.move))) return false;
  const Mailbox next = board.after(to_uci(tree.move));
  if (tree.variations.empty()) return next.is_checkmate();
  Mailbox passed = next;
  passed.white_moves = board.white_moves;
  passed.en_passant = "-";
  if (!tree.threat.empty() && !tree_mates(passed, tree.threat.front(), moves - 1)) return false;
  std::vector<std::string> answered;
  for (const auto& [defence, answer] : tree.variations) {
    answered.push_back(to_uci(defence));
    if (!tree_mates(next.after(answered.back()), answer, moves - 1)) return false;
  }
  return answered == next.moves();
}

}  // namespace

std::string fault_in_proof(const std::string& fen, const mansuba::mate::Result& result) {
  if (result.moves == 0)
    return result.solution.empty() && !result.tree ? "" : "a line without a mate";
  if (static_cast<int>(result.solution.size()) != 2 * result.moves - 1) return "the line's length";
  if (result.solution.front() != result.keys.front()) return "the line's key";
  Mailbox board(fen);
  if (result.tree && !tree_mates(board, *result.tree, result.moves)) return "the tree";
  for (const mansuba::Move move : result.solution) {
    if (!can_play(board, to_uci(move))) return "an illegal move in the line";
    board = board.after(to_uci(move));
  }
  return board.is_checkmate() ? "" : "the line does not mate";
}

std::string fault_in_keys(const std::string& fen, int max_moves,
                          const mansuba::mate::Result& result) {
  const Mailbox board(fen);
  std::vector<std::string> keys;
  int moves = 0;
  while (keys.empty() && moves < max_moves) {
    ++moves;
    keys = board.moves();
    std::erase_if(keys, [&](const auto& move) { return !is_key(board, move, moves); });
  }
  if (result.status != (keys.empty() ? mansuba::Status::none : mansuba::Status::solved))
    return "the status";
  if (result.moves != (keys.empty() ? 0 : moves)) return "the length";
  const auto same = [](const std::string& key, mansuba::Move move) { return key == to_uci(move); };
  return std::equal(keys.begin(), keys.end(), result.keys.begin(), result.keys.end(), same)
             ? ""
             : "the keys";
}

}  // namespace naive
