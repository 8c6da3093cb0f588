#pragma once

#include <span>
#include <vector>

#include "help/lineup.hpp"
#include "help/travel.hpp"

namespace mansuba::help {

/// The most finales in a batch.
inline constexpr std::size_t largest_batch = 4096;

/// A finale that the line can still reach.
struct Prospect {
  std::uint16_t finale;
  std::array<std::int8_t, 2> slack;
};
static_assert(problem::longest_problem < 127 && largest_batch <= 1 << 16);
using Prospects = std::span<const Prospect>;

/// Which finales of a batch are still in reach. Sound because `Travel` never counts more moves than
/// a man needs, so a finale keeps a slack of 0 or more all along a solution that ends in it.
///
/// Each filter writes to `out`, which has room for all that it is given, and may be that same list.
class Outlook {
  using Bitboard = chess::Bitboard;

 public:
  Outlook(const Cast& cast, Travel& travel, const Lineup& lineup)
      : cast_(cast), travel_(travel), lineup_(lineup) {}

  /// Takes on a batch, and gives all of it.
  Prospects start(std::span<const Finale> finales) {
    finales_ = finales;
    at_start_.clear();
    victims_.clear();
    fates_.resize(most_men * finales.size());
    for (const Finale& finale : finales) {
      for (std::size_t man = 0; man < most_men; ++man)
        fates_[man * finales.size() + at_start_.size()] = finale.fates[man];
      victims_.push_back(finale.taken);
      at_start_.push_back({static_cast<std::uint16_t>(at_start_.size()),
                           {static_cast<std::int8_t>(finale.slack[mating]),
                            static_cast<std::int8_t>(finale.slack[mated])}});
    }
    return at_start_;
  }

  [[nodiscard]] const chess::SquareTable& destinations() const { return destinations_; }

  /// Fills `destinations` for the squares that it returns. With no slack, each move must bring a
  /// man nearer to its fate. In castling that man may be the rook.
  Bitboard list_destinations(Side side, Prospects prospects) {
    const auto has_slack = [side](Prospect prospect) { return prospect.slack[side] > 0; };
    if (prospects.size() > 16 || std::any_of(prospects.begin(), prospects.end(), has_slack)) {
      destinations_.fill(chess::all_squares);
      return chess::all_squares;
    }
    Bitboard movers = 0;
    const auto add = [&](Spot from, Bitboard squares) {
      Bitboard& destinations = destinations_[square_at(from)];
      destinations = (destinations & if_has(movers, square_at(from))) | squares;
      movers |= bit(square_at(from));
    };
    for (const Prospect prospect : prospects) {
      const Finale& finale = finales_[prospect.finale];
      for (const int man : Bits(finale.involved & cast_.men[side] & ~lineup_.taken())) {
        const Spot from = lineup_.spots()[man];
        const Fate fate = finale.fates[man];
        const int need = travel_.needs(side, from)[fate];
        if (need == 0) continue;
        const bool is_bound = fate::has_destination(fate) && role_at(from) != Role::pawn;
        add(from,
            is_bound ? travel_.within(fate::destination(fate), need - 1) : chess::all_squares);
      }
    }
    if (cast_.castling_of(side) != 0) add(lineup_.spots()[cast_.kings[side]], chess::all_squares);
    return movers;
  }

  /// Keeps those that let the man move at all. A king may castle for the sake of the rook's fate.
  Prospects select(int man, Side side, Prospects prospects, Prospect* out) {
    if (man == cast_.kings[side] && cast_.start.castling != 0) return prospects;
    const Travel::Needs& needs = travel_.needs(side, lineup_.spots()[man]);
    const Fate* fates = fates_of(man);
    std::size_t count = 0;
    for (const Prospect prospect : prospects) {
      out[count] = prospect;
      count += (prospect.slack[side] | needs[fates[prospect.finale]]) != 0 ? 1 : 0;
    }
    return {out, count};
  }

  /// Keeps those that are left when a man shifts and its side has `cost` moves fewer.
  Prospects narrow(Prospects prospects, const Shift& shift, int cost, Prospect* out) {
    const Side side = cast_.side_of(shift.man);
    const Travel::Needs& before = travel_.needs(side, shift.from);
    const Travel::Needs& after = travel_.needs(side, shift.to);
    const Fate* fates = fates_of(shift.man);
    std::size_t count = 0;
    for (Prospect prospect : prospects) {
      const Fate fate = fates[prospect.finale];
      const int slack = prospect.slack[side] - cost + before[fate] - after[fate];
      prospect.slack[side] = static_cast<std::int8_t>(slack);
      out[count] = prospect;
      count += slack >= 0 ? 1 : 0;
    }
    return {out, count};
  }

  /// Keeps those for which the side that has just moved can still make its captures, at one a move.
  Prospects keep_feasible(Prospects prospects, Side side, int plies, Prospect* out) {
    const int moves = cast_.moves_in(plies)[side];
    const Men enemies = cast_.men[other(side)] & ~lineup_.taken();
    std::size_t count = 0;
    for (const Prospect prospect : prospects) {
      const Men victims = victims_[prospect.finale] & enemies;
      const Finale& finale = finales_[prospect.finale];
      if (victims == 0 || (chess::Portable::count(victims) <= moves &&
                           travel_.has_captors(finale, victims & finale.awaiting_captor, side,
                                               lineup_.spots(), prospect.slack[side])))
        out[count++] = prospect;
    }
    return {out, count};
  }

 private:
  [[nodiscard]] const Fate* fates_of(int man) const { return &fates_[man * finales_.size()]; }

  const Cast& cast_;
  Travel& travel_;
  const Lineup& lineup_;
  std::span<const Finale> finales_;
  std::vector<Prospect> at_start_;
  /// What the filters read of the finales, kept together: fates by man, and the men to be taken.
  std::vector<Fate> fates_;
  std::vector<Men> victims_;
  chess::SquareTable destinations_{};
};

}  // namespace mansuba::help
