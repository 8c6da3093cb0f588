#include "mate/lines.hpp"

#include <algorithm>

#include "search/node_index.hpp"

namespace mansuba::mate {
namespace {

using chess::play;

class LongestLines {
 public:
  explicit LongestLines(Strategy& strategy) : strategy_(strategy) {}

  std::vector<Move> line_from(chess::Board board, int moves) {
    std::vector<Move> line;
    for (Turn turn = longest_turn(board, moves); turn.length > 0;) {
      line.insert(line.end(), {turn.defence, turn.attack});
      board = play(play(board, turn.defence), turn.attack);
      turn = longest_turn(board, turn.bound - 1);
    }
    return line;
  }

 private:
  /// A defence and its answer.
  struct Turn {
    Move defence{};
    Move attack{};
    /// The attacker's moves from here: as the strategy promised, and as they turned out.
    int bound = 0;
    int length = 0;
  };

  Turn longest_turn(const chess::Board& board, int moves) {
    if (moves == 0) return {};
    const search::Stage stage{search::Key(board), moves};
    if (const auto found = known_.find(stage); found != known_.end()) return found->second;
    std::vector<Turn> turns;
    for (const Move defence : PositionAccess::trusted(board).legal_moves())
      turns.push_back({.defence = defence, .bound = strategy_.length(play(board, defence), moves)});
    std::sort(turns.begin(), turns.end(), [](const Turn& a, const Turn& b) {
      return a.bound != b.bound ? a.bound > b.bound : chess::in_uci_order(a.defence, b.defence);
    });
    // A strategy's bound may be longer than the real mate, so defences are followed until none that
    // is left could give a longer line.
    Turn longest;
    for (Turn& turn : turns) {
      if (turn.bound <= longest.length) break;
      const chess::Board defended = play(board, turn.defence);
      turn.attack = strategy_.move(defended, turn.bound);
      turn.length = 1 + longest_turn(play(defended, turn.attack), turn.bound - 1).length;
      if (turn.length < turn.bound) strategy_.tighten(defended, turn.attack, turn.length);
      if (turn.length > longest.length) longest = turn;
    }
    known_.emplace(stage, longest);
    return longest;
  }

  Strategy& strategy_;
  search::StageMap<Turn> known_;
};

}  // namespace

std::vector<Move> main_line(const chess::Board& board, int moves, Strategy& strategy) {
  return moves == 0 ? std::vector<Move>{} : LongestLines(strategy).line_from(board, moves);
}

}  // namespace mansuba::mate
