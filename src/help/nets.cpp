#include "help/nets.hpp"

#include <algorithm>

namespace mansuba::help {

using namespace chess;

void Nets::choose(const Board& board, int moves) {
  const Bitboard own = men_of(board, travel_.color());
  const Board men{{own, 0},
                  board.pawns & own,
                  board.knights & own,
                  board.diagonal & own,
                  board.straight & own,
                  board.kings & own,
                  Color::white,
                  0,
                  0};
  if (force_ != nullptr && moves == moves_ && own == men_.sides[0] && men.pawns == men_.pawns &&
      men.knights == men_.knights && men.diagonal == men_.diagonal && men.straight == men_.straight)
    return;
  if (forces_.size() * (sizeof(Force) + search::stage_entry_bytes) +
          2 * blocks_.size() * sizeof(Bitboard) >
      most_bytes_) {
    forces_.clear();
    blocks_.clear();
  }
  men_ = men;
  moves_ = moves;
  force_ = &forces_[{search::Key(men), moves}];
}

void Nets::add_unless_beaten(std::vector<Guard>& guards, Guard guard) {
  const auto beats = [](const Guard& a, const Guard& b) {
    return a.moves <= b.moves && (b.squares & ~a.squares) == 0;
  };
  for (const Guard& other : guards) {
    if (beats(other, guard)) return;
  }
  std::erase_if(guards, [&](const Guard& other) { return beats(guard, other); });
  guards.push_back(guard);
}

const std::vector<Nets::Guard>& Nets::guards_of(int from, int king) {
  const Role role = piece_at(men_, from).role;
  const int man = 64 * static_cast<int>(role) + from;
  const auto [entry, is_new] = guards_.try_emplace(64 * man + king);
  std::vector<Guard>& guards = entry->second;
  if (!is_new) return guards;
  if (!arrivals_.contains(man)) arrivals_.emplace(man, travel_.arrivals(role, from));
  const Travel::Arrivals& arrivals = arrivals_.at(man);
  const Bitboard field = king_attacks(king) | bit(king);
  if (role != Role::king) guards.push_back({0, 0});  // it may be taken
  for (std::size_t as = 0; as < arrivals.size(); ++as) {
    for (const int square : Bits(role == Role::king ? ~field : ~bit(king))) {
      if (arrivals[as][square] != Travel::never)
        add_unless_beaten(
            guards, {travel_.attacks(static_cast<Role>(as), square) & field, arrivals[as][square]});
    }
  }
  std::sort(guards.begin(), guards.end(),
            [](const Guard& a, const Guard& b) { return a.moves < b.moves; });
  return guards;
}

void Nets::weave(int king) {
  woven_.assign(1, {0, 0});
  for (const int from : Bits(men_.sides[0])) {
    next_woven_.clear();
    const std::vector<Guard>& guards = guards_of(from, king);
    for (const Guard& others : woven_) {
      for (const Guard& guard : guards) {
        if (others.moves + guard.moves > moves_) break;
        add_unless_beaten(next_woven_,
                          {others.squares | guard.squares, others.moves + guard.moves});
      }
    }
    woven_.swap(next_woven_);
  }
  next_woven_.clear();
  for (const Guard& net : woven_) {
    if (!needs_check_ || has_bit(net.squares, king))
      add_unless_beaten(next_woven_, {net.squares & ~bit(king), 0});
  }
  force_->starts[king] = static_cast<std::uint32_t>(blocks_.size());
  blocks_.push_back(next_woven_.size());
  for (const Guard& net : next_woven_) blocks_.push_back(king_attacks(king) & ~net.squares);
  force_->known |= bit(king);
  if (next_woven_.empty()) force_->safe |= bit(king);
}

}  // namespace mansuba::help
