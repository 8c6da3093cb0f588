// Direct, self and reflex play: every attack and every defence, depth first.
#include "fairy/searcher.hpp"

namespace mansuba::fairy {
namespace {

using problem::Play;
using search::Bounds;

class ForcedSearcher final : public Searcher {
 public:
  using Searcher::Searcher;

  bool wins(const Board& board, int moves) override {
    if (moves == 0) return false;
    if (moves == 1 && !remembers_last_move_) return wins_in_one(board);
    if (is_obliged(board)) return false;
    const search::Key key = keys(board);
    const Bounds known = shared_.table.find(key);
    // Sound because a win within n is a win within more, and none within n is none within fewer.
    if (known.mates_within <= moves) return true;
    // A bad defence allows a short win, which is far cheaper to find with a short search.
    for (int length = known.fails_within + 1; length <= moves; ++length) {
      if (grows_slowly && length > 1) length = moves;
      if (length == 1 ? wins_in_one(board) : attack(board, length)) {
        shared_.table.record(key, Bounds::mate(length));
        return true;
      }
      if (length > 1 || length == moves) shared_.table.record(key, Bounds::failure(length));
    }
    return false;
  }

  bool loses(const Board& board, int moves) override {
    const Play play = stipulation_.play;
    if (play == Play::self && moves == 0) return finish.must_reach_goal(board);
    if (play != Play::direct && play != Play::self && finish.has_goal_move(board)) return true;
    if (moves == 0) return play == Play::direct && finish.is_goal(board);
    const auto holds = [&](const Board& defended) {
      return !(play == Play::self && finish.is_goal(defended)) && !wins(defended, moves);
    };
    const std::optional<bool> can_hold =
        moves == 1 ? defend_quickly(board, holds) : defend(board, moves, holds);
    return can_hold ? !*can_hold : play == Play::direct && finish.is_goal(board);
  }

 private:
  static constexpr int shortest_shared = 3;

  /// Whether reflex play makes the attacker reach the goal itself, and so fail.
  bool is_obliged(const Board& board) {
    return stipulation_.play == Play::reflex && finish.has_goal_move(board);
  }

  bool wins_in_one(const Board& board) {
    if (stipulation_.play == Play::direct) return finish.has_goal_move(board);
    if (stipulation_.play == Play::self) return finish.can_force_goal(board);
    return finish.can_allow_goal(board) && !is_obliged(board);
  }

  bool attack(const Board& board, int moves) {
    const auto works = [&](const Board& next) { return loses(next, moves - 1); };
    if (moves == 2)
      return LegalMoves(rules, board).any([&](const Move&, const Board& next) {
        return works(next);
      });
    Choices& attacks = choices_at(board, 2 * moves);
    Move& killer = killers_[moves].attack;
    for (Choice& one : attacks)
      one.cost = one.move == killer ? 0 : rules.is_checked(one.board, one.board.turn) ? 1 : 2;
    const Choice* found = first_that(std::ref(works), attacks, moves >= shortest_shared);
    if (found != nullptr) killer = found->move;
    return found != nullptr;
  }

  /// With one attack to come nearly any defence holds, so none is ranked. Nothing if there is none.
  template <class Holds>
  std::optional<bool> defend_quickly(const Board& board, const Holds& holds) {
    std::array<Move, 2>& killers = killers_[1].defences;
    Board after;
    const auto is_good = [&](const Move& move) {
      return rules.play(board, move, after) && holds(after);
    };
    if (!rules.variant().is_maximummer(board.turn)) {
      if (rules.any_move_like(board, killers[0], is_good)) return true;
      std::swap(killers[0], killers[1]);
      if (rules.any_move_like(board, killers[0], is_good)) return true;
    }
    std::optional<bool> can_hold;
    LegalMoves(rules, board).any([&](const Move& move, const Board& next) {
      can_hold = holds(next);
      if (*can_hold) killers[0] = move;
      return *can_hold;
    });
    return can_hold;
  }

  template <class Holds>
  std::optional<bool> defend(const Board& board, int moves, const Holds& holds) {
    Choices& defences = choices_at(board, 2 * moves + 1);
    if (defences.empty()) return std::nullopt;
    Move& killer = killers_[moves].defences[0];
    for (Choice& one : defences) {
      if (defences.size() == 1) break;
      const Bounds known = shared_.table.find(keys(one.board));
      if (known.fails_within >= moves) return true;
      // A defence that held in a shorter search has much of its proof in the table.
      one.cost = known.mates_within <= moves
                     ? 1 << 20
                     : cost_of_defence(board, one) - (one.move == killer ? 20 : 0) -
                           30 * known.fails_within;
    }
    const Choice* found = first_that(std::ref(holds), defences, moves >= shortest_shared);
    if (found != nullptr) killer = found->move;
    return found != nullptr;
  }

  /// The best defence leaves the attacker few moves, and in direct play its own king many.
  int cost_of_defence(const Board& board, const Choice& defence) {
    const Board& next = defence.board;
    const Variant& variant = rules.variant();
    int mobility = 0;
    Bitboard attacked = 0;
    for (const int from : Bits(next.men_of(next.turn))) {
      const Sight seen =
          rules.sight(variant.gait(next.kind_at(from), next.turn), from, next.occupied());
      mobility += std::popcount(seen.moves & ~next.men_of(next.turn));
      attacked |= seen.attacks;
    }
    int cost = rules.is_checked(next, next.turn) ? 0 : 40 + 2 * mobility;
    cost += has_bit(attacked, defence.move.to) ? 10 : 0;
    const int king = next.king_of(board.turn);
    if (stipulation_.play == Play::direct && king != no_square)
      cost -= 8 * std::popcount(variant.gait(next.kind_at(king), board.turn).at(king).reach &
                                ~attacked & ~next.men_of(board.turn));
    return cost;
  }

  /// The last moves that worked with so many moves left.
  struct Killers {
    Move attack;
    std::array<Move, 2> defences;
  };

  /// In long self play that saves more than it costs.
  bool remembers_last_move_ = stipulation_.play != Play::direct && stipulation_.plies > 6;
  std::array<Killers, Bounds::unknown> killers_{};
};

}  // namespace

std::unique_ptr<Searcher> forced_searcher(const Task& task, search::Shared& shared, Meter* meter) {
  return std::make_unique<ForcedSearcher>(task, shared, meter);
}

}  // namespace mansuba::fairy
