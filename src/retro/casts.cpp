#include "retro/casts.hpp"

#include <algorithm>
#include <vector>

namespace mansuba::retro {

using namespace chess;

namespace {

class Caster {
 public:
  Caster(const Board& diagram, Color color, int moves, Terrain& terrain,
         const std::function<void()>& tick, const std::function<void(const Cast&)>& visit)
      : diagram_(diagram),
        color_(color),
        most_{moves, losses_of(diagram, opponent(color))},
        terrain_(terrain),
        tick_(tick),
        visit_(visit) {}

  void cast_with(int castling) {
    castling_ = castling;
    parts_.clear();
    const auto is_smaller = [](const Part& a, const Part& b) { return a.size() < b.size(); };
    for (const int square : Bits(men_of(diagram_, color_))) {
      Part part = candidates(square);
      const auto place = std::upper_bound(parts_.begin(), parts_.end(), part, is_smaller);
      parts_.insert(place, std::move(part));
    }
    if (parts_.front().empty()) return;
    least_.assign(parts_.size() + 1, {});
    for (std::size_t index = parts_.size(); index-- > 0;) {
      Cost least{impossible, impossible};
      for (const Candidate& candidate : parts_[index])
        least = {std::min(least.moves, candidate.cost.moves),
                 std::min(least.open_captures, candidate.cost.open_captures)};
      least_[index] = least_[index + 1] + least;
    }
    for (int number = 0; number < men_of_a_side; ++number) {
      exits_[number].clear();
      if (first_role(number) != Role::king && !is_wall(number)) add_exits(number);
    }
    fill(0, 0, {});
  }

 private:
  /// A man's number within his side, and a fate of his.
  struct Candidate {
    int number;
    Fate fate;
    Cost cost;
  };
  /// The men who can be the one on some square of the diagram.
  using Part = std::vector<Candidate>;

  [[nodiscard]] bool fits(Cost cost) const {
    return cost.moves <= most_.moves && cost.open_captures <= most_.open_captures;
  }
  [[nodiscard]] int home(int number) const { return home_of(first_man(color_) + number); }
  [[nodiscard]] bool is_wall(int number) const { return has_bit(terrain_.walls(), home(number)); }

  void offer(int number, Fate fate, Part& part) {
    if (castling_ >= 0 && (home(number) == castlings[castling_].king_from ||
                           home(number) == castlings[castling_].rook_from))
      fate.castling = static_cast<std::int8_t>(castling_);
    scratch_.fates[first_man(color_) + number] = fate;
    const Cost cost = cost_of(scratch_, first_man(color_) + number, terrain_);
    if (fits(cost)) part.push_back({number, fate, cost});
  }

  void offer_promotions(int number, Fate fate, Role role, Part& part) {
    fate.promotion = role;
    for (const int square : Bits(rank_squares(own_rank(color_, 7)))) {
      fate.promotion_square = static_cast<std::uint8_t>(square);
      offer(number, fate, part);
    }
  }

  Part candidates(int square) {
    const Role role = piece_at(diagram_, square).role;
    const Fate fate{.end = static_cast<std::uint8_t>(square)};
    Part part;
    for (int number = 0; number < men_of_a_side; ++number) {
      if ((is_wall(number) || has_bit(terrain_.walls(), square)) && home(number) != square)
        continue;
      if (first_role(number) == role) {
        offer(number, fate, part);
      } else if (first_role(number) == Role::pawn && role != Role::king) {
        offer_promotions(number, fate, role, part);
      }
    }
    return part;
  }

  void add_exits(int number) {
    const Fate fate{.is_taken = true};
    offer(number, fate, exits_[number]);
    if (first_role(number) != Role::pawn) return;
    for (const Role role : promotion_roles) offer_promotions(number, fate, role, exits_[number]);
  }

  /// First the men of the diagram, and then those who are left over.
  void fill(std::size_t index, unsigned used, Cost cost) {
    tick_();
    if (used == low_bits(men_of_a_side)) return visit_(cast_);
    const bool is_shown = index < parts_.size();
    for (const Candidate& one : is_shown ? parts_[index] : exits_[lowest_bit(~used)]) {
      const Cost rest = is_shown ? least_[index + 1] : Cost{};
      if (has_bit(used, one.number) || !fits(cost + one.cost + rest)) continue;
      cast_[one.number] = one.fate;
      fill(index + 1, used | 1U << one.number, cost + one.cost);
    }
  }

  const Board& diagram_;
  Color color_;
  Cost most_;
  Terrain& terrain_;
  const std::function<void()>& tick_;
  const std::function<void(const Cast&)>& visit_;
  int castling_ = -1;
  std::vector<Part> parts_;
  /// What the parts from each index on cost at least.
  std::vector<Cost> least_;
  /// The fates of each man if he is taken.
  std::array<Part, men_of_a_side> exits_;
  Strategy scratch_;
  Cast cast_{};
};

}  // namespace

void for_each_cast(const Board& diagram, Color color, int moves, Terrain& terrain,
                   const std::function<void()>& tick,
                   const std::function<void(const Cast&)>& visit) {
  Caster caster(diagram, color, moves, terrain, tick, visit);
  caster.cast_with(-1);
  for (const int right : {2 * index_of(color), 2 * index_of(color) + 1}) {
    const Castling& castling = castlings[right];
    const Bitboard needed = between(castling.king_from, castling.rook_from) |
                            bit(castling.king_from) | bit(castling.rook_from);
    if ((needed & terrain.walls()) == 0) caster.cast_with(right);
  }
}

}  // namespace mansuba::retro
