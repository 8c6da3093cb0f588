#pragma once

#include <functional>

#include "fairy/variant.hpp"

namespace mansuba::fairy {

/// The open routes of one man.
struct Sight {
  /// Where he may go if the square is empty, and where he may capture if it is not.
  Bitboard moves = 0;
  Bitboard attacks = 0;
};

/// Which of a man's moves are wanted. Castling always is.
struct Wanted {
  /// Where a move without a capture must end.
  Bitboard quiet = chess::all_squares;
  /// Where a capture must end, unless its victim stands on one of `victims`.
  Bitboard captures = quiet;
  Bitboard victims = 0;
};

/// The moves of a variant. It remembers what men have seen, so each thread needs its own.
///
/// The calls that are named `any_` stop at the first move for which `visit` is true, and say
/// whether there was one.
class Rules {
 public:
  explicit Rules(const Variant& variant) : variant_(variant), sights_(1U << sight_bits) {}

  [[nodiscard]] const Variant& variant() const { return variant_; }

  [[nodiscard]] Sight sight(const Gait& gait, int from, Bitboard occupied) const {
    const Gait::Scope& scope = gait.at(from);
    const Bitboard relevant = occupied & scope.span;
    const auto address = reinterpret_cast<std::uintptr_t>(&scope);
    Remembered& slot =
        sights_[(relevant + (relevant >> 29) + address * 0x9E3779B1) * 0x9E3779B97F4A7C15 >>
                (64 - sight_bits)];
    if (slot.scope != &scope || slot.occupied != relevant) [[unlikely]]
      slot = {&scope, relevant, look(gait, from, occupied)};
    return slot.sight;
  }

  /// Whether a route is open from a man that moves as `kind` to `target`, en passant too.
  [[nodiscard]] bool attacks(const Board& board, Kind kind, int from, Color side,
                             int target) const {
    const Gait& gait = variant_.gait(kind, side);
    if (target == board.stepper && takes_en_passant(board, kind, from, side) != 0) return true;
    return has_bit(gait.at(from).range, target) && gait.attacks(from, target, board.occupied());
  }
  /// Whether that man could take the king of the other side, under all conditions.
  [[nodiscard]] bool gives_check(const Board& board, int from, Color side) const;
  [[nodiscard]] bool is_checked(const Board& board, Color side) const;

  /// Says whether the move, which one of the calls below has offered, is legal. A Maximummer's need
  /// not be the longest.
  bool play(const Board& board, const Move& move, Board& next,
            std::vector<problem::Effect>* journal = nullptr) const {
    return make(board, move, next, journal) && !is_checked(next, board.turn);
  }
  /// The same, but the mover's king may be left in check.
  bool make(const Board& board, const Move move, Board& next,
            std::vector<problem::Effect>* journal = nullptr) const {
    const Token man = board.men[move.from];
    const Bitboard to = bit(move.to);
    const Bitboard kept = ~(bit(move.from) | (move.captures() ? bit(move.victim) : 0));
    const auto king_after = [move](Square king) {
      return king == move.from ? move.to : king == move.victim ? no_square : king;
    };
    next = {board.men,
            {(board.sides[0] & kept) | (if_has(man, 0) & to),
             (board.sides[1] & kept) | (if_has(man, 1) & to)},
            board.rights & kept & chess::back_ranks,
            {king_after(board.kings[0]), king_after(board.kings[1])},
            no_square,
            opponent(board.turn)};
    next.men[move.from] = 0;
    next.men[move.captures() ? move.victim : move.from] = 0;
    next.men[move.to] = man;
    const bool is_long_step = variant_.is_pawn(kind_of(man)) && std::abs(move.to - move.from) > 9;
    return (!is_long_step && move.sort != Move::Sort::castling && move.promotion == 0 &&
            variant_.effects.empty()) ||
           finish_move({*this, board, move, next, journal});
  }

  /// Gives the side that has just moved another turn. In Madrasi, a pawn that could be taken en
  /// passant stays paralysed for that turn.
  [[nodiscard]] Board pass_in_series(Board board) const {
    if (variant_.rule.may_move == nullptr) return pass(board);
    board.turn = opponent(board.turn);
    return board;
  }

  /// The kinds as which a man moves and attacks.
  [[nodiscard]] Kinds walks_of(const Board& board, int from, Color side) const {
    const Rule& rule = variant_.rule;
    return rule.borrowers != nullptr && has_bit(rule.borrowers(board, side), from)
               ? rule.walks(*this, board, from, side)
               : bit(board.kind_at(from));
  }
  /// The men of `side` that have the square in the range of their own kind.
  [[nodiscard]] Bitboard in_range(const Board& board, int square, Color side) const {
    Bitboard found = 0;
    for (const int from : Bits(board.men_of(side)))
      found |= variant_.gait(board.kind_at(from), side).at(square).sources & bit(from);
    return found;
  }

  /// The moves of one man, which need not be legal and may come twice.
  template <class Visit>
  bool any_move_of(const Board& board, int from, const Wanted& wanted, Visit&& visit) const {
    const Rule& rule = variant_.rule;
    if (rule.may_move != nullptr && !rule.may_move(*this, board, from, board.turn)) return false;
    const Kind kind = board.kind_at(from);
    const Gait& gait = variant_.gait(kind, board.turn);
    const Sight seen = sight(gait, from, board.occupied());
    const Bitboard victims = seen.attacks & board.men_of(opponent(board.turn));
    const Bitboard ends = (victims & (wanted.captures | wanted.victims)) |
                          (seen.moves & ~board.occupied() & wanted.quiet);
    const Bitboard rare = (ends & variant_.promotion_squares(kind, board.turn)) |
                          (seen.attacks & board.passed()) |
                          (gait.lands_apart() || !variant_.has_simple_captures ? victims : 0);
    if (rare != 0 || may_be_castling(board, from) ||
        (rule.borrowers != nullptr && has_bit(rule.borrowers(board, board.turn), from)))
      return any_rare_move(board, from, wanted, std::ref(visit));
    for (const int to : Bits(ends)) {
      const auto end = static_cast<Square>(to);
      if (visit(Move{static_cast<Square>(from), end, has_bit(victims, to) ? end : no_square}))
        return true;
    }
    return false;
  }

  [[nodiscard]] static bool may_be_castling(const Board& board, int from) {
    return has_bit(board.rights, from) && from == board.king_of(board.turn) &&
           has_several(board.rights & chess::rank_squares(chess::rank_of(from)));
  }

  /// Those with the squares of a move from another position, or of no move.
  template <class Visit>
  bool any_move_like(const Board& board, Move like, Visit&& visit) const {
    return like.from != no_square && has_bit(board.men_of(board.turn), like.from) &&
           any_move_of(board, like.from, {bit(like.to)},
                       [&](const Move& move) { return move.to == like.to && visit(move); });
  }

  template <class Visit>
  bool any_move(const Board& board, Visit&& visit) const {
    for (const int from : Bits(board.men_of(board.turn))) {
      if (any_move_of(board, from, {}, visit)) return true;
    }
    return false;
  }

  /// The square of a move's length.
  [[nodiscard]] int length_of(const Board& board, const Move& move) const {
    if (move.sort == Move::Sort::castling) return move.to > move.from ? 16 : 25;
    // A mao's or a moa's two steps are a little longer than a knight's leap.
    if (variant_.takes_two_steps(board.kind_at(move.from))) return 6;
    const int files = chess::file_of(move.to) - chess::file_of(move.from);
    const int ranks = chess::rank_of(move.to) - chess::rank_of(move.from);
    return files * files + ranks * ranks;
  }

 private:
  static constexpr int sight_bits = 11;

  struct alignas(32) Remembered {
    const Gait::Scope* scope = nullptr;
    Bitboard occupied = 0;
    Sight sight{};
  };

  static Sight look(const Gait& gait, int from, Bitboard occupied);
  /// The squares on which he can.
  [[nodiscard]] Bitboard takes_en_passant(const Board& board, Kind kind, int from,
                                          Color side) const;
  [[nodiscard]] bool may_castle(const Board& board, int corner) const;
  [[nodiscard]] bool takes_king(const Board& board, Kind kind, int from, Color side) const;

  using Visitor = std::function<bool(const Move&)>;
  /// These take every kind of move, more slowly.
  [[nodiscard]] bool any_rare_move(const Board& board, int from, const Wanted& wanted,
                                   const Visitor& visit) const;
  [[nodiscard]] bool any_move_as(const Board& board, Kind kind, int from, const Wanted& wanted,
                                 const Visitor& visit) const;
  [[nodiscard]] bool any_arrival(const Board& board, Move move, const Wanted& wanted,
                                 const Visitor& visit) const;
  [[nodiscard]] bool any_promotion(const Board& board, Move move, const Visitor& visit) const;
  [[nodiscard]] bool any_capture(const Board& board, Kind kind, int from, int victim,
                                 const Wanted& wanted, const Visitor& visit) const;
  void allow_en_passant(const Turn& turn) const;
  /// All that a move does beyond shifting one man and removing another.
  [[nodiscard]] bool finish_move(const Turn& turn) const;

  const Variant& variant_;
  mutable std::vector<Remembered> sights_;
};

}  // namespace mansuba::fairy
