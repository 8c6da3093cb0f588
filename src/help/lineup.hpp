#pragma once

#include <cstring>
#include <optional>

#include "help/cast.hpp"

namespace mansuba::help {

/// One man's part in a move.
struct Shift {
  int man;
  Spot from;
  Spot to;
};

/// A position together with which numbered man stands where. Two knights that have changed places
/// make the same position, but are not equally near to a finale.
struct Place {
  std::uint64_t hash = 0;
  Spots spots{};
  /// En passant, castling and the side to move.
  std::uint32_t rights = 0;
  /// If not 0, this is the key under which the solutions with so many plies left are stored.
  std::uint32_t solved_plies = 0;

  bool operator==(const Place& other) const {
    return hash == other.hash && std::memcmp(this, &other, sizeof(Place)) == 0;
  }
};

/// Where each man of the cast is, as a search makes moves and takes them back.
class Lineup {
 public:
  explicit Lineup(const Cast& cast) : place_{.spots = cast.homes}, owners_(cast.owners) {}

  [[nodiscard]] const Spots& spots() const { return place_.spots; }
  [[nodiscard]] Men taken() const { return taken_; }
  [[nodiscard]] int man_on(int square) const { return owners_[square]; }

  /// Valid until the next call.
  const Place& place(std::uint32_t rights, std::uint32_t solved_plies) {
    place_.rights = rights;
    place_.solved_plies = solved_plies;
    place_.hash = hash_ ^ mix_bits((std::uint64_t{rights} << 8 | solved_plies) << 32);
    return place_;
  }

  [[nodiscard]] Shift first_shift(Move move) const {
    const int man = owners_[move.from];
    const Spot from = place_.spots[man];
    return {man, from,
            spot_of(move.promotion != Role::none ? move.promotion : role_at(from), move.to)};
  }

  /// The man that is taken, or the rook that castles.
  [[nodiscard]] std::optional<Shift> second_shift(const chess::Board& board, Move move) const {
    using namespace chess;
    const auto shift = [&](int square, Role role, int to) {
      const int man = owners_[square];
      return Shift{man, place_.spots[man], spot_of(role, to)};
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
    place_.spots[shift.man] = shift.to;
    hash_ ^= mix_bits(shift.man << 16 | shift.from) ^ mix_bits(shift.man << 16 | shift.to);
    if (role_at(shift.to) == Role::none) {
      taken_ |= bit(shift.man);
    } else {
      taken_ &= ~bit(shift.man);
      owners_[square_at(shift.to)] = static_cast<std::uint8_t>(shift.man);
    }
  }

  void undo(const Shift& shift) { make({shift.man, shift.to, shift.from}); }

 private:
  Place place_;
  std::uint64_t hash_ = 0;
  /// By square. An empty one may name any man.
  std::array<std::uint8_t, 64> owners_;
  Men taken_ = 0;
};

}  // namespace mansuba::help
