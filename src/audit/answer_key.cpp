#include "audit/answer_key.hpp"

#include <algorithm>
#include <limits>

namespace mansuba::audit {
namespace {

constexpr int longest_always_in_full = 3;
/// About a page, once the defences that have the same answers share a line.
constexpr int most_attacks = 400;

class AnswerKeyBuilder {
 public:
  AnswerKeyBuilder(mate::Solver& solver, int attacks) : solver_(solver), attacks_left_(attacks) {}

  /// `moves` and `depth` count this move too.
  AnswerKey::Attack follow(const Position& position, Move move, int moves, int depth) {
    AnswerKey::Attack attack{move};
    if (--attacks_left_ < 0 || depth == 1) return attack;
    const Position attacked = position.after(move);
    for (const Move defence : attacked.legal_moves())
      attack.defences.push_back(answer(attacked, defence, moves - 1, depth - 1));
    return attack;
  }

  [[nodiscard]] bool has_overrun() const { return attacks_left_ < 0; }

 private:
  AnswerKey::Defence answer(const Position& attacked, Move move, int moves, int depth) {
    AnswerKey::Defence defence{move};
    if (has_overrun()) return defence;
    int quickest = 1;
    while (quickest < moves && !solver_.loses_within(attacked, move, quickest)) ++quickest;
    const Position defended = attacked.after(move);
    for (const Move attack : defended.legal_moves()) {
      if (solver_.mates_within(defended, attack, quickest)) {
        defence.answers.push_back(follow(defended, attack, moves, depth));
      } else if (solver_.mates_within(defended, attack, moves)) {
        defence.slower.push_back(attack);
      }
    }
    return defence;
  }

  mate::Solver& solver_;
  int attacks_left_;
};

}  // namespace

AnswerKey make_answer_key(const Position& position, const mate::Result& result,
                          mate::Solver& solver) {
  AnswerKey best;
  const bool is_short = result.moves <= longest_always_in_full;
  for (int depth = is_short ? result.moves : 2; depth <= result.moves; ++depth) {
    AnswerKeyBuilder builder(solver,
                             best.depth == 0 ? std::numeric_limits<int>::max() : most_attacks);
    AnswerKey key{{}, depth};
    for (const Move move : result.keys)
      key.keys.push_back(builder.follow(position, move, result.moves, depth));
    if (builder.has_overrun()) break;
    best = std::move(key);
  }
  return best;
}

}  // namespace mansuba::audit
