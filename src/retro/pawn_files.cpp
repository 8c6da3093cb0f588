#include "retro/pawn_files.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <vector>

#include "mansuba/text.hpp"

namespace mansuba::retro {

using namespace chess;

namespace {

/// The pawns of a file from the first rank up, a bit each, set for Black's. A set bit ends it.
class File {
 public:
  File() = default;

  [[nodiscard]] int size() const { return std::bit_width(bits_) - 1; }
  [[nodiscard]] int side_at(int index) const { return static_cast<int>(bits_ >> index & 1); }
  [[nodiscard]] int count(int side) const {
    const int black = Portable::count(bits_) - 1;
    return side == 1 ? black : size() - black;
  }
  /// Of the side's pawn that is furthest back. The side must have one.
  [[nodiscard]] int hindmost(int side) const {
    return side == 0 ? std::countr_one(bits_) : std::bit_width(bits_ ^ 1U << size()) - 1;
  }
  [[nodiscard]] File with(int index, int side) const {
    return File((bits_ >> index << 1 | side) << index | below(index));
  }
  [[nodiscard]] File without(int index) const {
    return File(bits_ >> (index + 1) << index | below(index));
  }
  /// The fewest pawns that must leave it, if it is to become `shown` with promoted pawns at its
  /// ends.
  [[nodiscard]] int departures(File shown) const {
    // The most that can stay, by how far along they have come: Black's promoted ones, each of those
    // that are shown, and White's promoted ones.
    std::array<int, 18> kept{};
    const int last = shown.size() + 1;
    for (int index = 0; index < size(); ++index) {
      const int side = side_at(index);
      kept[last] += 1 - side;
      for (int place = last - 1; place > 0; --place) {
        if (shown.side_at(place - 1) == side) kept[place] = kept[place - 1] + 1;
      }
      kept[0] += side;
      for (int place = 1; place <= last; ++place)
        kept[place] = std::max(kept[place], kept[place - 1]);
    }
    return size() - kept[last];
  }

 private:
  explicit File(unsigned bits) : bits_(bits) {}
  [[nodiscard]] unsigned below(int index) const { return bits_ & ((1U << index) - 1); }

  unsigned bits_ = 1;
};

class Tracer {
 public:
  Tracer(const Board& board, Bitboard walls, const std::array<Census, 2>& sides, int& steps)
      : walls_(walls), sides_(sides), steps_(steps) {
    for (const int square : Bits(board.pawns)) {
      File& file = shown_[file_of(square)];
      file = file.with(file.size(), has_bit(board.sides[1], square) ? 1 : 0);
    }
    start_.files.fill(File().with(0, 0).with(1, 1));
    for (const Color color : both_colors) {
      const Census& census = sides[index_of(color)];
      start_.victims[index_of(color)] = losses_of(board, color) - census.lost_out_of_reach;
      start_.pawn_victims[index_of(color)] =
          8 - Portable::count(board.pawns & men_of(board, color)) - census.promotions;
    }
    for (int file = 0; file < 8; ++file) set(start_, file, start_.files[file]);
  }

  bool may_have_history() { return search(start_, start_.changes()); }

 private:
  struct State {
    std::array<File, 8> files;
    /// How many more of a side's men may be taken, and of its pawns.
    BySide victims;
    BySide pawn_victims;
    /// For each file, how many pawns must still leave it, and how many more of each side it has
    /// than the diagram's.
    std::array<std::int8_t, 8> departures{};
    std::array<std::array<std::int8_t, 8>, 2> surplus{};

    /// Each pawn that a file lacks must come to it. And where all the files on one side of a border
    /// lack pawns, so many must cross that border.
    [[nodiscard]] int arrivals(int side) const {
      const int all = std::accumulate(surplus[side].begin(), surplus[side].end(), 0);
      int lacking = 0;
      int crossings = 0;
      int left = 0;
      for (const std::int8_t more : surplus[side]) {
        left += more;
        lacking += std::max(-more, 0);
        crossings += std::max({0, -left, left - all});
      }
      return std::max(lacking, crossings);
    }

    /// How much is still to change, or `impossible` if there are too few men to take. A capture
    /// takes one pawn off its file, or two if the victim is a pawn.
    [[nodiscard]] int changes() const {
      const int leaving = std::accumulate(departures.begin(), departures.end(), 0);
      const BySide captures{arrivals(0), arrivals(1)};
      const bool is_possible = captures[0] <= victims[1] && captures[1] <= victims[0] &&
                               leaving <= victims[0] + std::min(pawn_victims[0], victims[0]) +
                                              victims[1] + std::min(pawn_victims[1], victims[1]);
      return is_possible ? leaving + captures[0] + captures[1] : impossible;
    }
  };

  void set(State& state, int file, File pawns) const {
    state.files[file] = pawns;
    state.departures[file] = static_cast<std::int8_t>(pawns.departures(shown_[file]));
    for (const int side : {0, 1})
      state.surplus[side][file] =
          static_cast<std::int8_t>(pawns.count(side) - shown_[file].count(side));
  }

  [[nodiscard]] bool has_bishops(const State& state) const {
    for (const int side : {0, 1}) {
      std::array<int, 2> needed = sides_[side].bishop_promotions;
      for (int file = 0; file < 8; ++file)
        needed[has_bit(dark_squares, side == 0 ? 56 + file : file) ? 1 : 0] -=
            state.surplus[side][file];
      if (needed[0] > 0 || needed[1] > 0) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_at_home(int file, int side) const {
    return has_bit(walls_, side == 0 ? 8 + file : 48 + file);
  }
  [[nodiscard]] bool is_fixed(const State& state, int file, int index) const {
    const int side = state.files[file].side_at(index);
    return is_at_home(file, side) && index == state.files[file].hindmost(side);
  }

  /// Of the pawn that has left `state`, onto `file`.
  template <class Visit>
  bool any_capture(State state, int side, int file, const Visit& visit) const {
    if (file < 0 || file > 7 || state.victims[1 - side]-- == 0) return false;
    const File pawns = state.files[file];
    // No pawn gets behind one of its own that is still at home.
    const int home = is_at_home(file, side) ? pawns.hindmost(side) : -1;
    for (int index = 0; index <= pawns.size(); ++index) {
      if (home >= 0 && (side == 0) != (index > home)) continue;
      State next = state;
      set(next, file, pawns.with(index, side));
      if (visit(next)) return true;
      if (index == pawns.size() || pawns.side_at(index) == side ||
          next.pawn_victims[1 - side]-- == 0 || is_fixed(state, file, index))
        continue;
      set(next, file, pawns.without(index).with(index, side));
      if (visit(next)) return true;
    }
    return false;
  }

  template <class Visit>
  bool any_successor(const State& state, const Visit& visit) const {
    for (int file = 0; file < 8; ++file) {
      for (int index = 0; index < state.files[file].size(); ++index) {
        if (is_fixed(state, file, index)) continue;
        const int side = state.files[file].side_at(index);
        State left = state;
        set(left, file, state.files[file].without(index));
        if (any_capture(left, side, file - 1, visit) || any_capture(left, side, file + 1, visit) ||
            (left.victims[side]-- > 0 && left.pawn_victims[side]-- > 0 && visit(left)))
          return true;
      }
    }
    return false;
  }

  static std::uint64_t key_of(const State& state) {
    std::uint64_t key = 1;
    for (const File file : state.files) {
      for (int index = 0; index < file.size(); ++index) key = 3 * key + file.side_at(index);
      key = 3 * key + 2;
    }
    return key << 8 | state.victims[0] << 4 | state.victims[1];
  }

  /// Captures that bring the diagram nearer come first.
  bool search(const State& state, int changes) {
    if ((changes == 0 && has_bishops(state)) || --steps_ < 0) return true;
    for (const bool is_nearer : {true, false}) {
      const auto leads_on = [&](const State& next) {
        const int left = next.changes();
        return left != impossible && (left < changes) == is_nearer &&
               seen_.insert(key_of(next)).second && search(next, left);
      };
      if (any_successor(state, leads_on)) return true;
    }
    return false;
  }

  Bitboard walls_;
  const std::array<Census, 2>& sides_;
  int& steps_;
  std::array<File, 8> shown_;
  State start_{};
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

int crossed_pawns(const Board& board) {
  Bitboard ahead = (board.pawns & board.sides[1]) << 8;
  for (const int shift : {8, 16, 32}) ahead |= ahead << shift;
  return Portable::count(ahead & board.pawns & board.sides[0]);
}

Objection trace_pawn_files(const Board& board, const Terrain& terrain,
                           const std::array<Census, 2>& sides, int& steps) {
  // With officers enough for the pawns to take, the search would find a history.
  const auto has_plenty = [&](const Census& own, const Census& other) {
    return own.pawn_captures + 2 * (own.promotions + crossed_pawns(board)) <=
           other.lost_officers - other.lost_out_of_reach;
  };
  constexpr int many_missing = 10;
  if (Portable::count(occupied_squares(board)) <= all_men - many_missing ||
      (has_plenty(sides[0], sides[1]) && has_plenty(sides[1], sides[0])) ||
      Tracer(board, terrain.walls(), sides, steps).may_have_history())
    return std::nullopt;
  const int promotions = sides[0].promotions + sides[1].promotions;
  return concat("the pawns cannot have passed each other and come to their files",
                promotions == 0 ? ""
                                : concat(", with ", sides[0].promotions, " white and ",
                                         sides[1].promotions, " black promotions,"),
                " by taking only the ", losses_of(board, Color::white), " white and ",
                losses_of(board, Color::black), " black men that are missing");
}

}  // namespace mansuba::retro
