#include "endgame/detours.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

#include "chess/generate.hpp"
#include "search/key.hpp"

namespace mansuba::endgame {
namespace {

using namespace chess;

bool is_on(const Line& line, const Board& board) {
  return std::find(line.positions.begin(), line.positions.end(), board) != line.positions.end();
}

/// Men are only lost, and a pawn only goes forward, and leaves its file only by a capture.
bool may_become(const Board& board, const Board& later) {
  const int captures =
      std::popcount(occupied_squares(board)) - std::popcount(occupied_squares(later));
  for (const int goal : Bits(later.pawns)) {
    const Color color = piece_at(later, goal).color;
    bool has_pawn = false;
    for (const int pawn : Bits(board.pawns & men_of(board, color))) {
      const int files = std::abs(file_of(goal) - file_of(pawn));
      const int ranks = (rank_of(goal) - rank_of(pawn)) * (color == Color::white ? 1 : -1);
      has_pawn |= files <= captures && files <= ranks;
    }
    if (!has_pawn) return false;
  }
  return captures >= 0;
}

/// Any position of the line may become its last.
bool may_return(const Line& line, const Board& board) {
  return may_become(board, line.positions.back());
}

/// Finds the positions that are won without the line, from the end backwards, but looks only at
/// those that the answer turns on. A position waits for a successor until that is known to be won.
/// When nothing is left to look at, those that still wait are not won.
class Escape {
 public:
  explicit Escape(const Line& line) : line_(line) {
    for (const Board& board : line.positions) {
      if (may_become(line.positions[line.positions.size() - 2], board))
        nearest_ = std::min(nearest_, rank_of(board));
    }
  }

  std::optional<bool> is_barred_from(const Board& board, std::size_t bytes) {
    const Id root = id_of(code_of(board));
    while (!open_.empty() && !nodes_[root].is_won) {
      if (nodes_.size() * node_bytes + (waits_.size() + 2 * open_.size()) * sizeof(Wait) > bytes)
        return std::nullopt;
      const Task task = open_.back();
      open_.pop_back();
      if (!nodes_[task.node].is_won) task.successor == 0 ? look_at(task.node) : try_move(task);
    }
    return !nodes_[root].is_won;
  }

 private:
  using Id = std::uint32_t;

  struct Node {
    std::uint64_t code;
    /// The last that has come to wait for it, as an index into `waits_`, or 0.
    Id wait = 0;
    bool is_won = false;
  };
  struct Wait {
    Id node;
    Id earlier;
  };
  /// To look at a position, or at one of White's moves from it.
  struct Task {
    Id node;
    std::uint64_t successor = 0;
  };
  static constexpr std::size_t node_bytes = sizeof(Node) + 56;

  /// Ten bits for each of up to five men, and the side to move and its rights.
  static std::uint64_t code_of(const Board& board) {
    std::uint64_t code = 0;
    for (const int square : Bits(occupied_squares(board))) {
      const Piece man = piece_at(board, square);
      code = code << 10 | square << 4 | static_cast<int>(man.role) << 1 | index_of(man.color);
    }
    return code << search::Key::rights_bits | search::Key::rights_of(board);
  }

  static Board board_of(std::uint64_t code) {
    Board board = search::Key::board_of({}, code & low_bits(search::Key::rights_bits));
    for (code >>= search::Key::rights_bits; code != 0; code >>= 10)
      put_piece(board, static_cast<int>(code >> 4 & 63),
                {static_cast<Role>(code >> 1 & 7), static_cast<Color>(code & 1)});
    return board;
  }

  /// Best play lowers it with every move.
  [[nodiscard]] int rank_of(const Board& board) const {
    return 2 * line_.distance(board) + (board.turn == line_.white ? 0 : 1);
  }

  Id id_of(std::uint64_t code) {
    const auto [known, is_new] = ids_.emplace(code, nodes_.size());
    if (!is_new) return known->second;
    const Board board = board_of(code);
    const bool is_open = !is_on(line_, board);
    nodes_.push_back(
        {code, 0, is_open && (!may_return(line_, board) || rank_of(board) <= nearest_)});
    if (is_open) open_.push_back({known->second});
    return known->second;
  }

  /// Says whether the successor is won. If it is not yet, the node waits for it.
  bool is_won_after(Id id, std::uint64_t successor) {
    Node& next = nodes_[id_of(successor)];
    if (!next.is_won) waits_.push_back({id, std::exchange(next.wait, waits_.size())});
    return next.is_won;
  }

  void win(Id id) {
    nodes_[id].is_won = true;
    for (Id wait = nodes_[id].wait; wait != 0; wait = waits_[wait].earlier) {
      const Id waiter = waits_[wait].node;
      const bool attacks = search::Key::turn_of(nodes_[waiter].code & 1) == line_.white;
      open_.push_back({waiter, attacks ? nodes_[id].code : 0});
    }
  }

  void try_move(const Task& task) {
    if (is_won_after(task.node, task.successor)) win(task.node);
  }

  void look_at(Id id) {
    const Board board = board_of(nodes_[id].code);
    std::vector<std::pair<int, std::uint64_t>> next;
    for (const Move move : legal_moves<Portable>(board)) {
      const Board after = play(board, move);
      if (const Distance distance = line_.distance(after); is_mate(distance))
        next.emplace_back(is_on(line_, after) ? never : distance, code_of(after));
    }
    // Black's longest defence is tried first, and White's quickest move is put on top.
    std::sort(next.rbegin(), next.rend());
    for (const auto& [distance, code] : next) {
      if (board.turn == line_.white) {
        open_.push_back({id, code});
      } else if (!is_won_after(id, code)) {
        return;
      }
    }
    if (board.turn != line_.white) win(id);
  }

  const Line& line_;
  /// From a position that is no further from mate than this, best play meets none of the line's.
  int nearest_ = 2 * never;
  std::deque<Node> nodes_;
  std::deque<Wait> waits_{{0, 0}};
  std::unordered_map<std::uint64_t, Id> ids_;
  std::deque<Task> open_;
};

bool is_forced_back_within(const Line& line, const Board& board, int plies) {
  if (is_on(line, board)) return true;
  if (plies == 0 || !may_return(line, board)) return false;
  const MoveList moves = legal_moves<Portable>(board);
  const auto leads_back = [&](Move move) {
    return is_forced_back_within(line, play(board, move), plies - 1);
  };
  const auto holds_apart = [&](Move move) {
    const Board after = play(board, move);
    return !is_mate(line.distance(after)) && !is_forced_back_within(line, after, plies - 1);
  };
  return board.turn == line.white
             ? !moves.empty() && std::none_of(moves.begin(), moves.end(), holds_apart)
             : std::any_of(moves.begin(), moves.end(), leads_back);
}

}  // namespace

std::optional<bool> must_return(const Line& line, const Board& board, std::size_t bytes) {
  return Escape(line).is_barred_from(board, bytes);
}

bool is_forced_back(const Line& line, const Board& board) {
  constexpr int three_moves_each = 6;
  return is_forced_back_within(line, board, three_moves_each);
}

}  // namespace mansuba::endgame
