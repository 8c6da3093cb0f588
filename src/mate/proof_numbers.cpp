#include <vector>

#include "endgame/material.hpp"
#include "mansuba/mate.hpp"
#include "mate/attack_traits.hpp"
#include "mate/estimates.hpp"
#include "mate/mate_in_one.hpp"
#include "mate/selective_search.hpp"
#include "mate/selective_weights.hpp"

namespace mansuba::mate {
namespace {

using namespace chess;
namespace weights = selective_weights;

constexpr std::uint32_t hopeless = Estimate::hopeless;
constexpr Estimate proved{0, hopeless};
constexpr Estimate given_up{hopeless, 0};

/// With this few moves left the exact search is quicker than keeping estimates.
constexpr int longest_exact_mate = 2;
constexpr int nodes_per_expansion = 50;

/// Depth-first proof-number search. A node is a position with the moves left, so there are no
/// cycles.
template <class Cpu>
class ProofNumbers final : public SelectiveSearch {
 public:
  ProofNumbers(const SearchTools& tools, int style)
      : table_(tools.table),
        searcher_(tools.searcher),
        oracle_(tools.oracle),
        estimates_(tools.memory),
        flight_replies_(2 + 3 * (style % 4)),
        overstay_(std::max(2 * weights::overstay() / (2 + 3 * style), 1)) {}

  bool prove(const Board& board, int moves) override {
    attacker_ = board.turn;
    origin_ = board;
    children_.resize(2 * static_cast<std::size_t>(moves) + 1);
    return expand(board, moves, {hopeless, hopeless}).proof == 0;
  }

 private:
  struct Child {
    Move move;
    std::uint64_t hash;
    Estimate estimate;
  };

  static std::uint64_t hash_of(const search::Key& key, int moves) {
    return key.hash + 0x9E3779B97F4A7C15 * moves;
  }

  /// Works on a node until one of its numbers reaches its limit.
  Estimate expand(const Board& board, int moves, Estimate limit) {
    const search::Key key(board);
    const Estimate estimate = evaluate(board, key, moves, limit);
    estimates_.store(hash_of(key, moves), estimate);
    return estimate;
  }

  Estimate evaluate(const Board& board, const search::Key& key, int moves, Estimate limit) {
    const bool attacking = board.turn == attacker_;
    const int moves_after = attacking ? moves - 1 : moves;
    if (moves_after < longest_exact_mate) {
      return (attacking ? searcher_.wins(board, moves) : searcher_.loses(board, moves)) ? proved
                                                                                        : given_up;
    }
    const search::Bounds known = table_.find(key);
    if (known.mates_within <= moves) return proved;
    if (known.fails_within >= moves) return given_up;
    if (endgame::cannot_mate(board, attacker_)) return given_up;
    if (const auto distance = oracle_.consult(board, attacker_, nodes_per_expansion)) {
      if (*distance > moves) return given_up;
      table_.record(key, search::Bounds::mate(*distance));
      return proved;
    }
    std::vector<Child>& children = children_[moves + moves_after];
    list_children(board, moves_after, children);
    if (children.empty()) return !attacking && in_check<Cpu>(board) ? proved : given_up;
    return explore(board, key, moves, limit, children);
  }

  Estimate explore(const Board& board, const search::Key& key, int moves, Estimate limit,
                   std::vector<Child>& children) {
    const bool attacking = board.turn == attacker_;

    // The side to move needs one child to work out, and its opponent needs them all.
    const auto own = attacking ? &Estimate::proof : &Estimate::disproof;
    const auto other = attacking ? &Estimate::disproof : &Estimate::proof;
    while (true) {
      Child* best = children.data();
      std::uint32_t second = hopeless;
      for (Child& child : std::span(children).subspan(1)) {
        second = std::min(second, std::max(child.estimate.*own, best->estimate.*own));
        if (child.estimate.*own < best->estimate.*own) best = &child;
      }
      Estimate estimate;
      estimate.*own = best->estimate.*own;
      estimate.*other = estimate.*own == 0 ? hopeless
                        : attacking        ? work_to_refute(children)
                                           : work_to_prove(children);
      if (estimate.proof == 0)
        record_mate(board, key, moves, attacking ? best->move : no_move, children);
      if (estimate.proof >= limit.proof || estimate.disproof >= limit.disproof) return estimate;
      Estimate child_limit;
      // The best child keeps the turn until it is somewhat worse than the second best (the 1 +
      // epsilon trick), which saves switching back and forth between the two.
      child_limit.*own =
          std::min(limit.*own, second + second / 16 * overstay_ + second % 16 * overstay_ / 16 + 1);
      child_limit.*other = limit.*other - estimate.*other + best->estimate.*other;
      best->estimate = expand(play(board, best->move), attacking ? moves - 1 : moves, child_limit);
    }
  }

  static std::uint32_t capped(std::uint64_t work) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(work, hopeless - 1));
  }

  static std::uint32_t work_to_prove(const std::vector<Child>& defences) {
    std::uint64_t sum = 0;
    for (const Child& child : defences) sum += child.estimate.proof;
    return capped(sum);
  }

  /// Attacks transpose into each other so often that a plain sum counts the same work many times.
  static std::uint32_t work_to_refute(const std::vector<Child>& attacks) {
    std::uint64_t sum = 0;
    std::uint64_t largest = 0;
    std::uint64_t open = 0;
    for (const Child& child : attacks) {
      sum += child.estimate.disproof;
      largest = std::max<std::uint64_t>(largest, child.estimate.disproof);
      open += child.estimate.disproof == 0 ? 0 : 1;
    }
    return open == 0
               ? 0
               : capped(largest + (sum - largest) * std::max(weights::other_attacks(), 0) / 256 +
                        open - 1);
  }

  /// The best known bound for a position that is proved within `moves`.
  int length_of(const Board& board, int moves) {
    if (board.turn == attacker_ && has_mate_in_one<Cpu>(board)) return 1;
    return std::min<int>(moves, table_.find(search::Key(board)).mates_within);
  }

  /// A proof is often shorter than the moves that were left, and then serves more positions.
  void record_mate(const Board& board, const search::Key& key, int moves, Move attack,
                   const std::vector<Child>& children) {
    int length = 1;
    if (attack != no_move) {
      length += length_of(play(board, attack), moves - 1);
    } else {
      for (const Child& child : children)
        length = std::max(length, length_of(play(board, child.move), moves));
    }
    table_.record(key, search::Bounds::mate(length, attack));
  }

  void list_children(const Board& board, int moves, std::vector<Child>& children) {
    children.clear();
    const bool attacking = board.turn == attacker_;
    Cpu::run([&] {
      for (const Move move : legal_moves<Cpu>(board)) {
        children.push_back({move, hash_of(search::Key(play(board, move)), moves), {}});
        estimates_.prefetch(children.back().hash);
      }
      const AttackTraits<Cpu> traits(board, origin_);
      Units position;
      if (attacking) traits.describe_position(moves + 1, position);
      for (Child& child : children) {
        const Board next = play(board, child.move);
        const Estimate* cached = estimates_.find(child.hash);
        child.estimate = cached != nullptr ? *cached
                         : attacking       ? guess_attack(traits, position, child.move, next)
                                           : guess_defence(board, child.move, next, moves);
        // A cached proof could be another position's, so it is only a reason to look there first.
        if (cached != nullptr && cached->proof == 0)
          child.estimate =
              table_.find(search::Key(next)).mates_within <= moves ? proved : Estimate{1, 1};
      }
    });
    searcher_.node_limit.tick((attacking ? 2 : 1) * children.size());
  }

  /// A cost of 256 doubles it.
  static std::uint32_t work_for(search::Cost cost) {
    const int eighths = std::clamp(cost.total / 32, 0, 8 * 16);
    return ((8U + eighths % 8) << (eighths / 8)) / 8;
  }

  [[nodiscard]] int flights_in(const Board& board) const {
    const int king = king_square(board, opponent(attacker_));
    const Bitboard guarded =
        attacked_squares<Cpu>(board, attacker_, occupied_squares(board) ^ bit(king));
    return Cpu::count(king_attacks(king) & ~men_of(board, opponent(attacker_)) & ~guarded);
  }

  /// A mate is likely where the defender has few moves and flights, or faces a threat. It is less
  /// so as men leave their squares and material is given up, which long mates seldom need.
  [[nodiscard]] Estimate guess_attack(const AttackTraits<Cpu>& traits, Units units, Move attack,
                                      const Board& next) const {
    const int replies = count_moves<Cpu>(next);
    if (replies == 0) return in_check<Cpu>(next) ? proved : given_up;
    const Color defender = next.turn;
    const bool threatens = traits.describe_move(attack, next, replies, units);
    const int doubt = units.cost(attack_weights::output) / (Units::scale / 8);
    const Bitboard displaced = displaced_men(next, origin_);
    const int given_away =
        material_lost<Cpu>(next, origin_, attacker_) - material_lost<Cpu>(next, origin_, defender);
    const auto work = [&](int column) {
      search::Cost cost{column};
      cost.add(weights::attack_work, 1);
      cost.add_eighths(weights::attack_doubt, doubt);
      cost.add_eighths(weights::attack_replies,
                       search::eighths_of_log(replies + flights_in(next) * flight_replies_));
      cost.add(weights::attack_threat, threatens && replies > 2);
      cost.add(weights::attack_displaced, Cpu::count(displaced & men_of(next, attacker_)));
      cost.add(weights::attack_displaced_defenders, Cpu::count(displaced & men_of(next, defender)));
      cost.add(weights::attack_given_away, std::clamp(given_away, 0, 12));
      return work_for(cost);
    };
    return {work(0), work(1)};
  }

  [[nodiscard]] Estimate guess_defence(const Board& board, Move defence, const Board& next,
                                       int moves) const {
    if (has_mate_in_one<Cpu>(next)) return proved;
    const int attacks = search::log_of(count_moves<Cpu>(next));
    const int flights = search::log_of(flights_in(next));
    const auto work = [&](int column) {
      search::Cost cost{column};
      cost.add(weights::defence_work, 1);
      cost.add_eighths(weights::defence_attacks, attacks);
      cost.add_eighths(weights::defence_flights, flights);
      cost.add_eighths(weights::defence_capture, search::log_of(value_on(board, defence.to)));
      cost.add(weights::defence_queening, defence.promotion == Role::queen);
      cost.add(weights::defence_king_move, has_bit(board.kings, defence.from));
      cost.add_eighths(weights::defence_moves_left, search::log_of(moves) - 20);
      return work_for(cost);
    };
    return {work(0), work(1)};
  }

  search::Table& table_;
  search::Searcher& searcher_;
  endgame::Oracle& oracle_;
  Estimates estimates_;
  int flight_replies_;
  std::uint32_t overstay_;
  Board origin_{};
  Color attacker_ = Color::white;
  std::vector<std::vector<Child>> children_;  // one list for each ply, to save allocations
};

}  // namespace

std::unique_ptr<SelectiveSearch> make_proof_number_search(const SearchTools& tools, int style,
                                                          bool portable) {
  return with_best_cpu(portable, [&]<class Cpu>(Cpu) -> std::unique_ptr<SelectiveSearch> {
    return std::make_unique<ProofNumbers<Cpu>>(tools, style);
  });
}

}  // namespace mansuba::mate
