#pragma once

#include "mate/goal.hpp"
#include "search/searcher.hpp"
#include "self/last_attack.hpp"
#include "self/last_defence.hpp"

namespace mansuba::self {

/// The attacker's last two moves, where nearly all of the time goes. Nothing is ranked or stored.
/// Each part is compiled alone: inlined into one function, they take the compiler minutes.
template <class Cpu>
class LastMoves {
  using Board = chess::Board;
  using Play = problem::Play;

 public:
  LastMoves(const problem::Stipulation& stipulation, bool prunes, search::NodeLimit& node_limit)
      : play_(stipulation.play),
        goal_(stipulation.goal),
        filters_(prunes && play_ != Play::direct && goal_ == problem::Goal::mate),
        node_limit_(node_limit) {}

  /// With the defender to move: whether the attacker needs no further move.
  bool is_over(const Board& board) {
    using namespace chess;
    if (play_ == Play::direct) return mate::is_goal<Cpu>(board, goal_);
    if (play_ == Play::reflex) return mate::has_goal_move<Cpu>(board, goal_);
    const auto misses_goal = [&](Move move) {
      return !mate::is_goal<Cpu>(play(board, move), goal_);
    };
    // One legal move that misses the goal is enough, and the last such move often does again.
    if (Cpu::run([&] { return is_legal<Cpu>(board, last_reply_) && misses_goal(last_reply_); }))
      return false;
    return Cpu::run([&] {
      const MoveList replies = legal_moves<Cpu>(board);
      for (const Move reply : replies) {
        if (!misses_goal(reply)) continue;
        last_reply_ = reply;
        return false;
      }
      return !replies.empty();
    });
  }

  /// With the attacker to move: whether the defence just made has itself reached the goal.
  [[nodiscard]] bool is_own_goal(const Board& board) const {
    return play_ == Play::self && mate::is_goal<Cpu>(board, goal_);
  }

  /// With the attacker to move: whether reflex play makes it reach the goal itself, and so fail.
  [[nodiscard]] bool is_obliged(const Board& board) const {
    return play_ == Play::reflex && mate::has_goal_move<Cpu>(board, goal_);
  }

  /// The move that wins, or `no_move`.
  Move win_in_one(const Board& board) {
    return Cpu::run([&] { return win_in_one(board, chess::in_check<Cpu>(board)); });
  }

  /// With the defender to move. Nearly any defence holds here.
  bool loses_in_one(const Board& board) {
    using namespace chess;
    if (play_ != Play::self && is_over(board)) return true;
    if (Cpu::run([&] {
          return is_pseudo_legal<Cpu>(board, last_defence_) && holds(board, last_defence_);
        }))
      return false;
    return Cpu::run([&] {
      const MoveList defences = legal_moves<Cpu>(board);
      for (const Move defence : defences) {
        if (defence == last_defence_ || !holds(board, defence)) continue;
        if (!in_check<Cpu>(board)) last_defence_ = defence;
        return false;
      }
      return !defences.empty();
    });
  }

  Move win_in_two(const Board& board) {
    attacks_.clear();
    Cpu::run([&] { chess::generate_moves<Cpu>(board, attacks_); });
    for (const Move attack : attacks_) {
      if (loses_in_one(chess::play(board, attack))) return attack;
    }
    return chess::no_move;
  }

  /// The same, where a step of the defender's king is known to refute any attack.
  Move confine_and_win(const Board& board) {
    using namespace chess;
    attacks_.clear();
    Cpu::run([&] {
      Confinement<Cpu>(board, all_squares).add_all(board, attacks_);
      add_special_moves<Cpu>(board, attacks_);
    });
    node_limit_.tick(4 + attacks_.size());
    for (const Move attack : attacks_) {
      const bool confines = Cpu::run([&] {
        const Board next = play(board, attack);
        return last_move_was_legal<Cpu>(next) && flights_of<Cpu>(next) == 0;
      });
      if (confines && loses_in_one(play(board, attack))) return attack;
    }
    return no_move;
  }

 private:
  /// The defence may leave its king in check, and then does not hold.
  bool holds(const Board& board, Move defence) {
    using namespace chess;
    const Board next = play(board, defence);
    if (!last_move_was_legal<Cpu>(next)) return false;
    const bool is_check = in_check<Cpu>(next);
    if ((is_check || goal_ != problem::Goal::mate) && Cpu::run([&] { return is_own_goal(next); }))
      return false;
    return win_in_one(next, is_check) == no_move || Cpu::run([&] { return is_obliged(next); });
  }

  Move win_in_one(const Board& board, bool is_check) {
    using namespace chess;
    last_attacks_.clear();
    if (filters_ && !is_check) {
      Cpu::run([&] { LastAttacks<Cpu>::list(board, play_ == Play::self, last_attacks_); });
    } else {
      Cpu::run([&] { generate_moves<Cpu>(board, last_attacks_); });
    }
    node_limit_.tick(4 + last_attacks_.size());
    if (last_attacks_.empty()) return no_move;
    return Cpu::run([&] {
      for (const Move attack : last_attacks_) {
        const Board next = play(board, attack);
        if (filters_ && play_ == Play::self && has_harmless_reply<Cpu>(next)) continue;
        if (last_move_was_legal<Cpu>(next) && is_over(next)) return attack;
      }
      return no_move;
    });
  }

  Play play_;
  problem::Goal goal_;
  bool filters_;
  search::NodeLimit& node_limit_;
  /// The moves that held last time: at the end, and one move before it.
  Move last_reply_ = chess::no_move;
  Move last_defence_ = chess::no_move;
  chess::MoveList attacks_;
  chess::MoveList last_attacks_;
};

}  // namespace mansuba::self
