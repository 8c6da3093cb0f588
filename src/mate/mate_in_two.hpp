#pragma once

#include <array>
#include <utility>

#include "mate/defence_order.hpp"
#include "mate/key_sieve.hpp"
#include "mate/mate_in_one.hpp"
#include "search/searcher.hpp"

namespace mansuba::mate {

/// The last two moves of a mate, where most time goes. It uses no table and ranks nothing. A few
/// defences sift out most first moves, and against the rest a defence that worked before almost
/// always works again.
template <class Cpu>
class MateInTwo {
 public:
  /// A move after which it is mate, or every defence allows one; else `no_move`.
  Move find_key(const chess::Board& board, search::NodeLimit& node_limit) {
    const Move key = Cpu::run([&] {
      if (KeySieve<Cpu>::suits(board)) return key_among_sifted(board);
      for (const Move move : chess::legal_moves<Cpu>(board)) {
        if (all_defences_lose(chess::play(board, move), move)) return move;
      }
      return chess::no_move;
    });
    node_limit.tick(1 + std::exchange(nodes_, 0));
    return key;
  }

  /// The legal moves that the sieve does not refute. The board must suit it.
  chess::MoveList sifted(const chess::Board& board) {
    using namespace chess;
    MoveList left;
    for (MoveSets<Cpu> attacks = sift_all(board); attacks.count() > 0;) {
      const Move move = attacks.take(board);
      if (!last_move_was_legal<Cpu>(play(board, move))) continue;
      left.push_back(move);
      if (move.promotion == Role::none) continue;
      for (const Role role : {Role::knight, Role::rook, Role::bishop})
        left.push_back(make_move(move.from, move.to, role));
    }
    return left;
  }

  /// With the defender to move: whether it is mate, or every defence allows one.
  bool loses_at_once(const chess::Board& board, search::NodeLimit& node_limit) {
    const bool lost = all_defences_lose(board, chess::no_move);
    node_limit.tick(std::exchange(nodes_, 0));
    return lost;
  }

 private:
  /// To refute so few moves one by one is cheaper than to sift them.
  static constexpr int few_attacks = 4;

  MoveSets<Cpu> sift_all(const chess::Board& board) {
    MoveSets<Cpu> attacks(board);
    sift_by_flights(board, attacks);
    if (attacks.count() > few_attacks) sift_by_other_defences(board, attacks);
    return attacks;
  }

  Move key_among_sifted(const chess::Board& board) {
    using namespace chess;
    for (MoveSets<Cpu> attacks = sift_all(board); attacks.count() > 0;) {
      Move move = attacks.take(board);
      const Board next = play(board, move);
      if (!last_move_was_legal<Cpu>(next)) continue;
      if (all_defences_lose(next, move)) return move;
      if (move.promotion == Role::none) continue;
      // A defence that holds against a queen is legal and holds against a rook or a bishop, which
      // attack fewer squares. So those two can only help to avoid a stalemate.
      const bool stalemates = count_moves<Cpu>(next) == 0;
      for (const Role role : {Role::knight, Role::rook, Role::bishop}) {
        move.promotion = role;
        if (all_defences_lose(play(board, move), move)) return move;
        if (!stalemates) break;
      }
    }
    return no_move;
  }

  /// Says how many attacks were dropped.
  int sift(const chess::Board& board, Move defence, MoveSets<Cpu>& attacks) {
    nodes_ += 2;
    const int before = attacks.count();
    Cpu::run([&] { KeySieve<Cpu>::sift(board, defence, attacks); });
    return before - attacks.count();
  }

  /// Sifts by two moves of the king: those to the flights with the most room around them.
  void sift_by_flights(const chess::Board& board, MoveSets<Cpu>& attacks) {
    using namespace chess;
    const int king = king_square(board, opponent(board.turn));
    const Bitboard free = ~attacks.guarded() & ~enemy_men(board);
    Bitboard flights = king_attacks(king) & free;
    for (int tried = 0; tried < 2 && flights != 0 && attacks.count() > few_attacks; ++tried) {
      int best = 0;
      for (const int to : Bits(flights))
        best = std::max(best, 64 * Cpu::count(king_attacks(to) & free) + to);
      flights ^= bit(best % 64);
      sift(board, make_move(king, best % 64), attacks);
    }
  }

  /// Sifts by the defence that dropped most attacks last time, and then by two checks or by the
  /// last defence that held.
  void sift_by_other_defences(const chess::Board& board, MoveSets<Cpu>& attacks) {
    using namespace chess;
    const Move first = sifter_;
    int most_dropped = sift(board, first, attacks);
    int tries = 2;
    const auto is_last_try = [&](Move defence) {
      if (defence == first) return false;
      const int dropped = sift(board, defence, attacks);
      if (dropped > most_dropped || attacks.count() <= few_attacks) sifter_ = defence;
      most_dropped = std::max(most_dropped, dropped);
      return attacks.count() <= few_attacks || --tries == 0;
    };
    if (attacks.count() <= few_attacks) return;
    const CheckSquares<Cpu> checks(board, opponent(board.turn));
    for (const int from : Bits(enemy_men(board) & ~board.pawns & ~board.kings)) {
      const Bitboard targets = piece_attacks<Cpu>(board, from, from, occupied_squares(board));
      for (const int to : Bits(targets & checks.for_piece(board, from) & ~enemy_men(board))) {
        if (is_last_try(make_move(from, to))) return;
      }
    }
    is_last_try(killer_);
  }

  bool holds(const chess::Board& next) {
    ++nodes_;
    return !has_mate_in_one<Cpu>(next);
  }

  bool holds_if_legal(const chess::Board& board, Move defence) {
    if (!chess::is_pseudo_legal<Cpu>(board, defence)) return false;
    const chess::Board next = chess::play(board, defence);
    return chess::last_move_was_legal<Cpu>(next) && holds(next);
  }

  static bool mates(const chess::Board& board, Move move) {
    if (!chess::is_pseudo_legal<Cpu>(board, move)) return false;
    const chess::Board next = chess::play(board, move);
    return chess::last_move_was_legal<Cpu>(next) && chess::is_checkmate<Cpu>(next);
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
      // Most defences that fail, fail to the same mate.
      Move threat = no_move;
      for (const Move defence : defences) {
        if (defence == first || defence == killer_) continue;
        ++nodes_;
        const Board next = play(board, defence);
        if (!mates(next, threat)) threat = find_mate_in_one<Cpu>(next);
        if (threat != no_move) continue;
        answer = defence;
        if (!in_check<Cpu>(board)) killer_ = defence;
        return false;
      }
      return true;
    });
  }

  std::uint64_t nodes_ = 0;
  Move sifter_ = chess::no_move;
  Move killer_ = chess::no_move;
  /// The last defence that held against each attack.
  std::array<Move, 1024> answers_{};
};

}  // namespace mansuba::mate
