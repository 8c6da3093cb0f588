#include "naive/naive_ending.hpp"

#include <algorithm>
#include <utility>

namespace naive {

namespace {

/// A queen or a rook wins against a bare king, unless he takes it at once or is stalemated.
bool is_won_outright(const Mailbox& board) {
  const std::size_t square = board.squares.find_first_of("QR");
  if (board.white_moves || square == std::string::npos) return false;
  const std::vector<std::string> moves = board.moves();
  const auto takes = [square](const std::string& move) {
    return move.substr(2) == name_of_square(static_cast<int>(square));
  };
  return moves.empty() ? board.in_check(false) : std::none_of(moves.begin(), moves.end(), takes);
}

}  // namespace

Ending::Ending(const Mailbox& start) {
  number_of(start);
  while (next_.size() < boards.size()) {
    const Mailbox board = boards[next_.size()];
    next_.emplace_back();
    is_won_outright_.push_back(is_won_outright(board));
    if (board.squares.find('P') == std::string::npos) continue;
    for (const std::string& move : board.moves())
      next_.back().push_back(number_of(board.after(move)));
  }
}

int Ending::number_of(const Mailbox& board) {
  const auto [known, is_new] =
      numbers_.emplace(board.squares + (board.white_moves ? "w" : "b"), boards.size());
  if (is_new) boards.push_back(board);
  return known->second;
}

std::vector<bool> Ending::wins_without(const std::set<int>& draws) const {
  std::vector<bool> wins(boards.size());
  const auto is_won = [&wins](int number) -> bool { return wins[number]; };
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (std::size_t at = 0; at < boards.size(); ++at) {
      if (wins[at] || draws.contains(static_cast<int>(at))) continue;
      const std::vector<int>& next = next_[at];
      wins[at] = next.empty()             ? is_won_outright_[at]
                 : boards[at].white_moves ? std::any_of(next.begin(), next.end(), is_won)
                                          : std::all_of(next.begin(), next.end(), is_won);
      has_grown |= wins[at];
    }
  }
  return wins;
}

}  // namespace naive
