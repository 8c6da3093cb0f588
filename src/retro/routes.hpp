#pragma once

#include <span>
#include <vector>

#include "retro/fate.hpp"

namespace mansuba::retro {

using StationId = std::uint16_t;
inline constexpr StationId no_station = 0xFFFF;

/// A man on a square, at some point of his fate.
struct Station {
  static constexpr std::uint8_t taken = Fate::nowhere;

  std::uint8_t man;
  std::uint8_t square;
  Role role;
  /// How many of his captures, castling and promotion are behind him.
  std::uint8_t leg;
  /// His fewest moves from home, and to the end of his fate.
  std::uint8_t since = 0;
  std::uint8_t until = 0;

  [[nodiscard]] Piece piece() const { return {role, color_of(man)}; }
  [[nodiscard]] Bitboard place() const { return square == taken ? 0 : bit(square); }
};

/// A move from one station to another. A victim or a castling rook changes his station too.
struct Link {
  /// The squares that must be empty.
  Bitboard path;
  StationId from;
  StationId to;
  StationId partner_from = no_station;
  StationId partner_to = no_station;
  Move move;
  /// How many of its side's spare moves it uses up.
  std::uint8_t lost = 0;
};

/// Every move that a game of one strategy may hold. In an open strategy the missing men are off the
/// board from the start, and pawns may step aside without a victim. So it has the other men's moves
/// in any game of any strategy that completes it.
class Routes {
 public:
  /// Says whether the strategy may still have a game.
  bool build(const Strategy& strategy, BySide moves, Terrain& terrain, bool with_walls);
  /// Drops the links that are not marked, and all that follows from that.
  bool keep(const std::vector<bool>& is_kept);

  /// A man's are consecutive.
  [[nodiscard]] std::span<const Station> stations() const { return stations_; }
  [[nodiscard]] StationId first_station(Man man) const { return first_stations_[man]; }
  /// Sorted by their first station.
  [[nodiscard]] std::span<const Link> links() const { return links_; }
  [[nodiscard]] std::span<const Link> links_from(StationId id) const {
    return {links_.data() + first_links_[id], links_.data() + first_links_[id + 1]};
  }
  [[nodiscard]] const std::array<StationId, all_men>& starts() const { return starts_; }
  [[nodiscard]] const std::array<StationId, all_men>& ends() const { return ends_; }
  /// A side's moves, less the fewest that its men need.
  [[nodiscard]] BySide spare() const { return spare_; }
  /// Those with more than one station.
  [[nodiscard]] Men mobile_men() const { return mobile_men_; }
  [[nodiscard]] bool is_open() const { return is_open_; }
  [[nodiscard]] int legs(Man man) const { return legs_[man]; }

 private:
  friend class Surveyor;

  bool tighten();
  void measure();
  bool drop_links();
  void drop_stations();

  BySide moves_{};
  BySide spare_{};
  Men mobile_men_ = 0;
  bool with_walls_ = true;
  bool is_open_ = false;
  std::vector<Station> stations_;
  std::vector<Link> links_;
  std::vector<std::uint32_t> first_links_;
  std::array<StationId, all_men + 1> first_stations_{};
  std::array<StationId, all_men> starts_{};
  std::array<StationId, all_men> ends_{};
  std::array<std::uint8_t, all_men> legs_{};
};

}  // namespace mansuba::retro
