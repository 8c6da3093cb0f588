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
    using namespace chess;
    last_attacks_.clear();
    const bool is_filtered =
        filters_ && Cpu::run([&] {
          if (in_check<Cpu>(board)) return false;
          const LastAttacks<Cpu> listed(board, play_ == Play::self, last_attacks_);
          return true;
        });
    if (!is_filtered) Cpu::run([&] { generate_moves<Cpu>(board, last_attacks_); });
    node_limit_.tick(4 + last_attacks_.size());
    for (const Move attack : last_attacks_) {
      const bool fails = Cpu::run([&] {
        const Board next = play(board, attack);
        return (filters_ && play_ == Play::self && has_harmless_reply<Cpu>(next)) ||
               !last_move_was_legal<Cpu>(next);
      });
      if (!fails && is_over(play(board, attack))) return attack;
    }
    return no_move;
  }

  /// With the defender to move. Nearly any defence holds here.
  bool loses_in_one(const Board& board) {
    using namespace chess;
    if (play_ != Play::self && is_over(board)) return true;
    const auto holds = [&](Move defence) {
      const Board next = play(board, defence);
      return !is_own_goal(next) && (win_in_one(next) == no_move || is_obliged(next));
    };
    if (Cpu::run([&] { return is_legal<Cpu>(board, last_defence_); }) && holds(last_defence_))
      return false;
    defences_.clear();
    Cpu::run([&] { generate_moves<Cpu>(board, defences_); });
    for (const Move defence : defences_) {
      if (defence == last_defence_ || !holds(defence)) continue;
      if (!in_check<Cpu>(board)) last_defence_ = defence;
      return false;
    }
    return !defences_.empty();
  }

  Move win_in_two(const Board& board) {
    attacks_.clear();
    Cpu::run([&] { chess::generate_moves<Cpu>(board, attacks_); });
    for (const Move attack : attacks_) {
      if (loses_in_one(chess::play(board, attack))) return attack;
    }
    return chess::no_move;
  }

 private:
  Play play_;
  problem::Goal goal_;
  bool filters_;
  search::NodeLimit& node_limit_;
  /// The moves that held last time: at the end, and one move before it.
  Move last_reply_ = chess::no_move;
  Move last_defence_ = chess::no_move;
  chess::MoveList attacks_;
  chess::MoveList defences_;
  chess::MoveList last_attacks_;
};

}  // namespace mansuba::self
