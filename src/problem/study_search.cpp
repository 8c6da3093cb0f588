#include "problem/study_search.hpp"

#include <algorithm>

#include "chess/generate.hpp"
#include "endgame/detours.hpp"
#include "endgame/material.hpp"

namespace mansuba::problem {

StudySearch::StudySearch(const Part& part, const Budget& budget, endgame::Tablebase* tablebase)
    : OrthodoxRules(chess::board_of(*part.position), budget, tablebase),
      white_(part.role),
      meter_(budget_),
      own_tables_(tablebase != nullptr ? nullptr
                                       : std::make_unique<endgame::Tablebase>(budget.memory_bytes)),
      oracle_(tablebase != nullptr ? *tablebase : *own_tables_, &meter_) {}

endgame::Distance StudySearch::distance(const chess::Board& board) {
  const Color attacker = stipulation_.goal == Goal::win ? white_ : opponent(white_);
  if (!endgame::Oracle::covers(places_.front())) throw OutOfBudget{Shortage::men};
  meter_.tick(16);
  return endgame::cannot_mate(board, attacker) ? endgame::never : *oracle_.insist(board, attacker);
}

bool StudySearch::holds(const chess::Board& board) {
  return endgame::is_mate(distance(board)) == (stipulation_.goal == Goal::win);
}

Solution StudySearch::solve() {
  Solution solution;
  const chess::Board start = places_.front();
  const std::optional<Shortage> shortage = run_within_budget([&] {
    if (!holds(start)) return;
    std::vector<Move> keys;
    for (const Step& first : steps(0, start.turn, {})) {
      if (start.turn == white_ && holds(chess::play(start, first.move))) keys.push_back(first.move);
    }
    solution.main_line = best_play(0, 0);
    solution.keys = std::move(keys);
    solution.count = std::max<std::size_t>(solution.keys.size(), 1);
    solution.plies = stipulation_.plies;
  });
  conclude(solution, shortage);
  return solution;
}

bool StudySearch::succeeds(Place place, int /*plies*/) { return holds(places_[place]); }

/// A draw has no end to play for.
std::vector<Move> StudySearch::best_play(Place place, int /*plies*/) {
  std::vector<Move> line;
  for (chess::Board board = places_[place]; stipulation_.goal == Goal::win;) {
    chess::MoveList moves = chess::legal_moves<chess::Portable>(board);
    if (moves.empty()) break;
    std::sort(moves.begin(), moves.end(), chess::in_uci_order);
    const int sign = board.turn == white_ ? 1 : -1;
    const auto is_better = [&](Move a, Move b) {
      return sign * distance(chess::play(board, a)) < sign * distance(chess::play(board, b));
    };
    line.push_back(*std::min_element(moves.begin(), moves.end(), is_better));
    board = chess::play(board, line.back());
  }
  return line;
}

std::optional<bool> StudySearch::only_loses_time(std::span<const Place> line, Place other,
                                                 bool matters) {
  std::vector<chess::Board> boards;
  for (const Place place : line) boards.push_back(places_[place]);
  const endgame::Line stated{boards, white_, [this](auto& board) { return distance(board); }};
  if (stipulation_.goal == Goal::draw) return endgame::is_forced_back(stated, places_[other]);
  constexpr std::size_t few_bytes = 512 << 10;
  return endgame::must_return(stated, places_[other],
                              matters ? budget_.memory_bytes / 10 : few_bytes);
}

}  // namespace mansuba::problem
