#include <algorithm>

#include "base/meter.hpp"
#include "chess/legality.hpp"
#include "mansuba/proof.hpp"
#include "mansuba/text.hpp"

namespace mansuba::proof {
namespace {

using namespace chess;

std::string name_of(Move move) {
  std::string name = square_name(move.from) + square_name(move.to);
  if (move.promotion != Role::none) name += to_lower(role_letter(move.promotion));
  return name;
}

/// Replays every step in the position that an earlier step gave it.
template <class Cpu>
class Replay {
 public:
  Replay(const Proof& proof, bool is_whole, const Budget& budget)
      : proof_(proof), is_whole_(is_whole), meter_(budget), boards_(proof.steps.size()) {
    boards_.front() = board_of(proof.start);
  }

  std::optional<Fault> find_fault() {
    for (std::size_t step = 0; step < boards_.size(); ++step) {
      meter_.tick(4);
      if (std::string cause = fault_in(step); !cause.empty()) return Fault{step, std::move(cause)};
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool has_position(std::size_t step) const { return boards_[step].kings != 0; }

  [[nodiscard]] Board after_attack(std::size_t step) const {
    const std::optional<Move>& attack = proof_.steps[step].attack;
    return attack ? play(boards_[step], *attack) : boards_[step];
  }

  /// Empty if there is none.
  std::string fault_in(std::size_t step) {
    const std::optional<Move>& attack = proof_.steps[step].attack;
    if (!has_position(step)) return "no earlier step leads to this one";
    if (attack.has_value() == (proof_.is_mated && step == 0))
      return attack ? "the defender moves first, so this step takes no attack"
                    : "the attack is missing";
    if (attack && !is_legal<Cpu>(boards_[step], *attack))
      return concat("the attack ", name_of(*attack), " is illegal");
    const std::optional<std::uint32_t>& same = proof_.steps[step].same_as;
    if (!same) return fault_in_replies(after_attack(step), proof_.replies_of(step));
    if (*same >= step || proof_.steps[*same].same_as)
      return concat("step ", *same + 1, " is not an earlier step with defences of its own");
    if (after_attack(step) == after_attack(*same)) return "";
    return concat("the attack does not lead to the same position as in step ", *same + 1);
  }

  std::string fault_in_replies(const Board& board, std::span<const Reply> replies) {
    const MoveList legal = Cpu::run([&] { return legal_moves<Cpu>(board); });
    if (legal.empty() && !in_check<Cpu>(board)) return "this is stalemate, not mate";
    unanswered_.assign(legal.begin(), legal.end());
    for (const auto& [defence, step] : replies) {
      const auto found = std::find(unanswered_.begin(), unanswered_.end(), defence);
      if (found == unanswered_.end())
        return concat("the defence ", name_of(defence), " is illegal, or is given twice");
      unanswered_.erase(found);
      if (step >= boards_.size() && !is_whole_) continue;
      if (step >= boards_.size())
        return concat("the defence ", name_of(defence), " leads to step ", step + 1,
                      ", which is missing");
      const Board defended = play(board, defence);
      if (!has_position(step)) boards_[step] = defended;
      if (boards_[step] != defended)
        return concat("the defence ", name_of(defence), " does not lead to the position of step ",
                      step + 1);
    }
    if (unanswered_.empty()) return "";
    return concat(replies.empty() ? "this is not mate: " : "", "the defence ",
                  name_of(unanswered_.front()), " has no answer");
  }

  const Proof& proof_;
  bool is_whole_;
  Meter meter_;
  /// Of each step, before its attack. Empty until a defence leads there.
  std::vector<Board> boards_;
  std::vector<Move> unanswered_;
};

std::optional<Fault> replay(const Proof& proof, bool is_whole, const Budget& budget) {
  return with_best_cpu(budget.portable, [&]<class Cpu>(Cpu) {
    return Replay<Cpu>(proof, is_whole, budget).find_fault();
  });
}

/// Follows every line to its end, depth first. The steps must have been replayed.
std::optional<Fault> find_fault_in_length(const Proof& proof) {
  constexpr int unvisited = -2;
  constexpr int on_the_line = -1;
  struct Visit {
    std::size_t step;
    std::size_t replies_done = 0;
    int longest = 0;
  };
  std::vector<int> lengths(proof.steps.size(), unvisited);
  std::vector<Visit> line{{0}};
  while (!line.empty()) {
    Visit& visit = line.back();
    const Step& step = proof.steps[visit.step];
    const std::span<const Reply> replies = proof.replies_of(step.same_as.value_or(visit.step));
    lengths[visit.step] = on_the_line;
    if (visit.replies_done == replies.size()) {
      lengths[visit.step] = visit.longest + (step.attack ? 1 : 0);
      line.pop_back();
      continue;
    }
    const Reply& reply = replies[visit.replies_done];
    if (lengths[reply.step] == on_the_line)
      return Fault{visit.step,
                   concat("the defence ", name_of(reply.defence), " leads back to step ",
                          reply.step + 1, ", so the play goes round in a cycle")};
    if (lengths[reply.step] == unvisited) {
      line.push_back({reply.step});
    } else {
      visit.longest = std::max(visit.longest, lengths[reply.step]);
      ++visit.replies_done;
    }
  }
  if (lengths.front() == proof.moves) return std::nullopt;
  return Fault{std::nullopt,
               concat("the stated length is ", proof.moves, ", but the longest line has ",
                      count_of(lengths.front(), "move"))};
}

}  // namespace

std::optional<Fault> find_fault(const Proof& proof, const Budget& budget) {
  if (proof.steps.empty()) return Fault{std::nullopt, "the proof has no steps"};
  const std::optional<Fault> fault = replay(proof, true, budget);
  return fault ? fault : find_fault_in_length(proof);
}

std::optional<Fault> find_early_fault(const Proof& proof, const Budget& budget) {
  return proof.steps.empty() ? std::nullopt : replay(proof, false, budget);
}

}  // namespace mansuba::proof
