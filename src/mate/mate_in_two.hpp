#pragma once

#include <array>
#include <utility>

#include "mate/mate_in_one.hpp"
#include "search/searcher.hpp"

namespace mansuba::mate {

/// The last two moves of a mate, where nearly all time goes. It uses no table and ranks nothing:
/// a defence that worked before almost always works again, and is tried without generating any.
template <class Cpu>
class MateInTwo {
 public:
  /// A move after which it is mate, or every defence allows one; else `no_move`.
  Move find_key(const chess::Board& board, search::NodeLimit& node_limit) {
    const Move key = Cpu::run([&] {
      if (chess::is_legal<Cpu>(board, last_key_) &&
          all_defences_lose(chess::play(board, last_key_), last_key_))
        return last_key_;
      for (const Move move : chess::legal_moves<Cpu>(board)) {
        if (move != last_key_ && all_defences_lose(chess::play(board, move), move))
          return last_key_ = move;
      }
      return chess::no_move;
    });
    node_limit.tick(std::exchange(nodes_, 0));
    return key;
  }

  /// With the defender to move: whether it is mate, or every defence allows one.
  bool loses_at_once(const chess::Board& board, search::NodeLimit& node_limit) {
    const bool lost = all_defences_lose(board, chess::no_move);
    node_limit.tick(std::exchange(nodes_, 0));
    return lost;
  }

 private:
  bool holds(const chess::Board& next) {
    ++nodes_;
    return !has_mate_in_one<Cpu>(next);
  }

  bool holds_if_legal(const chess::Board& board, Move defence) {
    if (!chess::is_pseudo_legal<Cpu>(board, defence)) return false;
    const chess::Board next = chess::play(board, defence);
    return chess::last_move_was_legal<Cpu>(next) && holds(next);
  }

  bool all_defences_lose(const chess::Board& board, Move attack) {
    return Cpu::run([this, &board, attack] {
      using namespace chess;
      Move& answer = answers_[(attack.from * 67 + attack.to * 13) % answers_.size()];
      const Move first = answer;
      if (holds_if_legal(board, first)) return false;
      if (killer_ != first && holds_if_legal(board, killer_)) {
        answer = killer_;
        return false;
      }
      const MoveList defences = legal_moves<Cpu>(board);
      if (defences.empty()) return in_check<Cpu>(board);
      for (const Move defence : defences) {
        if (defence == first || defence == killer_ || !holds(play(board, defence))) continue;
        answer = defence;
        if (!in_check<Cpu>(board)) killer_ = defence;
        return false;
      }
      return true;
    });
  }

  std::uint64_t nodes_ = 0;
  Move last_key_ = chess::no_move;
  Move killer_ = chess::no_move;
  /// The last defence that held against each attack.
  std::array<Move, 1024> answers_{};
};

}  // namespace mansuba::mate
