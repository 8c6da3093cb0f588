#include "retro/player.hpp"

#include "chess/legality.hpp"

namespace mansuba::retro {

using namespace chess;

namespace {

class Player {
 public:
  Player(const Routes& routes, const PairTable* pairs, const Setting& setting)
      : routes_(routes),
        stations_(routes.stations()),
        pairs_(pairs),
        words_(PairTable::words_for(stations_.size())),
        setting_(setting),
        scorer_(setting),
        most_lost_(stations_.size()),
        at_(routes.starts()),
        spare_(routes.spare()) {
    // Eight men's squares take 48 bits, and the product of their numbers of legs is below 2^16.
    std::uint64_t weight = 1;
    for (Man man = 0; man < all_men; ++man) {
      if (man % men_in_a_word == 0) weight = 1;
      for (StationId id = routes.first_station(man); id < routes.first_station(man + 1); ++id)
        codes_.push_back(weight * (64 * stations_[id].leg + stations_[id].square % 64));
      weight *= 64 * std::uint64_t{1} * routes.legs(man);
      code_.planes[man / men_in_a_word] += codes_[at_[man]];
    }
    for (const Link& link : routes.links()) {
      most_lost_[link.from] = std::max(most_lost_[link.from], link.lost);
      if (link.partner_from == no_station) continue;
      with_partners_ |= 1U << stations_[link.from].man;
      has_en_passant_ |=
          stations_[link.from].role == Role::pawn && has_bit(link.path, link.move.to);
    }
    if (pairs == nullptr) return;
    held_.clear(words_);
    for (const StationId id : at_) held_.flip(id);
  }

  bool expand(const Board& board, int plies) {
    const std::size_t first = children_.size();
    Portable::run([&] { list_children(board, plies); });
    const bool has_game = scorer_.any_of(children_.size() - first, [&](std::size_t index) {
      const Child child = children_[first + index];
      const Board next = play(board, child.link->move);
      return scorer_.follow(child.link->move, next, child.key, [&] {
        make(*child.link);
        const bool goes_on = expand(next, plies - 1);
        take_back(*child.link);
        return goes_on;
      });
    });
    children_.erase(children_.begin() + static_cast<std::ptrdiff_t>(first), children_.end());
    return has_game;
  }

 private:
  static constexpr int men_in_a_word = 8;

  struct Child {
    const Link* link;
    search::Key key;
  };

  /// All are listed before any is looked up, so that the waits for memory overlap.
  void list_children(const Board& board, int plies) {
    const int side = index_of(board.turn);
    const Bitboard occupied = occupied_squares(board);
    const std::size_t first = children_.size();
    BySide level = spare_;
    for (Men men = routes_.mobile_men() & low_bits(men_of_a_side) << first_man(board.turn);
         men != 0 && level[side] >= 0; --level[side]) {
      const int lost = spare_[side] - level[side];
      const Row pairs = pairs_ != nullptr ? pairs_->level(level) : nullptr;
      if (pairs != nullptr && lost > 0) men &= men_who_may_mend(pairs) | with_partners_;
      for (const Man man : Bits(men)) {
        for (const Link& link : routes_.links_from(at_[man])) {
          if (link.lost == lost && (link.path & occupied) == 0 && may_make(board, link, pairs))
            add_child(link, play(board, link.move), plies);
        }
      }
      men &= dearer_than(lost, men);
    }
    setting_.node_limit.tick(8 + 2 * (children_.size() - first));
  }

  /// Those of the men who have a link that loses more moves.
  [[nodiscard]] Men dearer_than(int lost, Men men) const {
    for (const Man man : Bits(men)) men ^= most_lost_[at_[man]] > lost ? 0 : 1U << man;
    return men;
  }

  /// At a lower level, some pairs that are held now may be gone. One move mends them only if its
  /// man is in all of them.
  [[nodiscard]] Men men_who_may_mend(Row pairs) const {
    Men men = ~Men{0};
    for (const Man man : Bits(routes_.mobile_men())) {
      for (std::size_t word = 0; word < words_; ++word) {
        for (const int index : Bits(held_[word] & ~pairs[at_[man] * words_ + word]))
          men &= 1U << man | 1U << stations_[64 * word + index].man;
      }
      if (men == 0) break;
    }
    return men;
  }

  [[nodiscard]] bool may_make(const Board& board, const Link& link, Row pairs) {
    if (link.partner_from != no_station) return may_meet(board, link);
    if (pairs == nullptr) return true;
    held_.flip(link.from);
    std::uint64_t missing = 0;
    for (std::size_t word = 0; word < words_; ++word)
      missing |= held_[word] & ~pairs[link.to * words_ + word];
    held_.flip(link.from);
    return missing == 0;
  }

  void add_child(const Link& link, const Board& next, int plies) {
    if (!last_move_was_legal<Portable>(next)) return;
    PackedMen code = code_;
    recode(code, link.from, link.to);
    if (link.partner_from != no_station) recode(code, link.partner_from, link.partner_to);
    const unsigned rights = has_en_passant_ ? Scorer::passing_of(next) : 0;
    children_.push_back({&link, Scorer::key_of(code, plies - 1, rights)});
    setting_.table.prefetch(children_.back().key);
  }

  /// Castling and en passant have rules of their own.
  [[nodiscard]] bool may_meet(const Board& board, const Link& link) const {
    const Station& partner = stations_[link.partner_from];
    return at_[partner.man] == link.partner_from &&
           (partner.square == link.move.to || is_pseudo_legal<Portable>(board, link.move));
  }

  void recode(PackedMen& code, StationId from, StationId to) const {
    code.planes[stations_[from].man / men_in_a_word] += codes_[to] - codes_[from];
  }

  void shift(StationId from, StationId to) {
    at_[stations_[from].man] = to;
    recode(code_, from, to);
    if (pairs_ == nullptr) return;
    held_.flip(from);
    held_.flip(to);
  }

  void make(const Link& link) {
    spare_[side_of(stations_[link.from].man)] -= link.lost;
    shift(link.from, link.to);
    if (link.partner_from != no_station) shift(link.partner_from, link.partner_to);
  }

  void take_back(const Link& link) {
    spare_[side_of(stations_[link.from].man)] += link.lost;
    shift(link.to, link.from);
    if (link.partner_from != no_station) shift(link.partner_to, link.partner_from);
  }

  const Routes& routes_;
  std::span<const Station> stations_;
  const PairTable* pairs_;
  std::size_t words_;
  const Setting& setting_;
  Scorer scorer_;
  /// Those who capture or castle, and so may shift two men at once.
  Men with_partners_ = 0;
  /// By any link from each station.
  std::vector<std::uint8_t> most_lost_;
  bool has_en_passant_ = false;
  /// Each station's share of the key. That a man is taken shows in his captor's leg.
  std::vector<std::uint64_t> codes_;

  std::array<StationId, all_men> at_;
  StationSet held_;
  PackedMen code_;
  BySide spare_;
  /// Of all the positions on the way here.
  std::vector<Child> children_;
};

}  // namespace

void play_games(const Routes& routes, const PairTable* pairs, int plies, const Setting& setting) {
  Player(routes, pairs, setting).expand(opening, plies);
}

}  // namespace mansuba::retro
