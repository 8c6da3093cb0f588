#pragma once

#include <optional>

#include "chess/cpu.hpp"
#include "help/cast.hpp"
#include "search/key.hpp"

namespace mansuba::help {

/// One man's part in a move.
struct Shift {
  int man;
  Spot from;
  Spot to;
};

/// Where each man of the cast is, as a search makes moves and takes them back.
class Lineup {
 public:
  /// Whether a `place` has room for all the men. It has for any that a game can have.
  static bool fits(const chess::Board& board) {
    const int men = chess::Portable::count(chess::occupied_squares(board));
    const int pawns = chess::Portable::count(board.pawns);
    return men <= most_men && (men + 3) / 4 * piece_bits + (pawns + 3) / 4 * promotion_bits <= 64;
  }

  explicit Lineup(const Cast& cast) : spots_(cast.homes), owners_(cast.owners) {
    std::array<int, 4> used{};
    int count = 0;
    for (const bool is_pawn : {true, false}) {
      for (const int man : Bits(cast.men[mating] | cast.men[mated])) {
        if ((role_at(cast.homes[man]) == Role::pawn) != is_pawn) continue;
        const int word = count++ % 4;
        fields_[man] = {word, used[word], low_bits(piece_bits + (is_pawn ? promotion_bits : 0))};
        used[word] += piece_bits + (is_pawn ? promotion_bits : 0);
      }
    }
  }

  [[nodiscard]] const Spots& spots() const { return spots_; }
  [[nodiscard]] Men taken() const { return taken_; }
  [[nodiscard]] int man_on(int square) const { return owners_[square]; }

  /// A position together with which numbered man stands where. Two knights that have changed places
  /// make the same position, but are not equally near to a finale. With `plies` it is a key of its
  /// own, which holds for that many plies left.
  [[nodiscard]] search::Key place(const chess::Board& board, int plies = 0) const {
    static_assert(2 * problem::longest_problem + 1 < 254);
    const int stage = plies != 0 ? plies : 254 + chess::index_of(board.turn);
    const int passed = board.en_passant == 0 ? 0 : 8 + chess::file_of(board.en_passant);
    return {places_, static_cast<std::uint16_t>(stage << 8 | passed << 4 | board.castling)};
  }

  [[nodiscard]] Shift first_shift(Move move) const {
    const int man = owners_[move.from];
    const Spot from = spots_[man];
    return {man, from,
            spot_of(move.promotion != Role::none ? move.promotion : role_at(from), move.to)};
  }

  /// The man that is taken, or the rook that castles.
  [[nodiscard]] std::optional<Shift> second_shift(const chess::Board& board, Move move) const {
    using namespace chess;
    const auto shift = [&](int square, Role role, int to) {
      const int man = owners_[square];
      return Shift{man, spots_[man], spot_of(role, to)};
    };
    if (has_bit(enemy_men(board), move.to)) return shift(move.to, Role::none, move.to);
    if (is_en_passant(board, move)) {
      const int square = move.to - pawn_step(board.turn);
      return shift(square, Role::none, square);
    }
    if (!is_castling(board, move)) return std::nullopt;
    const Castling& castling = castlings[2 * index_of(board.turn) + (move.to < move.from ? 1 : 0)];
    return shift(castling.rook_from, Role::rook, castling.rook_to);
  }

  void make(const Shift& shift) {
    spots_[shift.man] = shift.to;
    const Field& field = fields_[shift.man];
    places_.planes[field.word] ^= ((code_of(shift.from) ^ code_of(shift.to)) & field.mask)
                                  << field.shift;
    if (role_at(shift.to) == Role::none) {
      taken_ |= bit(shift.man);
    } else {
      taken_ &= ~bit(shift.man);
      owners_[square_at(shift.to)] = static_cast<std::uint8_t>(shift.man);
    }
  }

  void undo(const Shift& shift) { make({shift.man, shift.to, shift.from}); }

 private:
  /// A piece's code is its square and whether it is taken. A pawn's also says what it has become.
  static constexpr int piece_bits = 7;
  static constexpr int promotion_bits = 2;

  struct Field {
    int word;
    int shift;
    std::uint64_t mask;
  };

  static std::uint64_t code_of(Spot spot) {
    // By role. The lowest bit tells a piece from a man that is taken, and all three a pawn's roles.
    constexpr std::array<std::uint8_t, 7> codes{0, 2, 1, 3, 5, 7, 1};
    return codes[slot(role_at(spot))] << 6 | square_at(spot);
  }

  Spots spots_;
  /// Each man's field holds the difference between its code and the one that it started with.
  chess::PackedMen places_;
  std::array<Field, most_men> fields_{};
  /// By square. An empty one may name any man.
  std::array<std::uint8_t, 64> owners_;
  Men taken_ = 0;
};

}  // namespace mansuba::help
