#include <algorithm>

#include "chess/generate.hpp"
#include "compose/chess_studio.hpp"
#include "compose/difficulty.hpp"
#include "mansuba/mate.hpp"
#include "mansuba/notation.hpp"
#include "mate/depth_first.hpp"

namespace mansuba::compose {
namespace {

using namespace chess;

class MateStudio final : public ChessStudio {
 public:
  /// Most puzzles get a quiet key, and the others a sacrifice of any kind.
  MateStudio(const Specification& specification, int usual_men, bool wants_quiet_key, Meter& meter)
      : ChessStudio(specification, {.plies = 2 * specification.moves - 1}, usual_men, meter),
        moves_(specification.moves),
        wants_quiet_key_(wants_quiet_key),
        shared_(std::min(std::size_t{16} << 20, meter.budget().memory_bytes / 2), nullptr),
        searcher_(mate::make_searcher(shared_, &meter, meter.budget().portable, nullptr)) {}

 private:
  Solutions solve(const Board& board, std::uint64_t enough) override {
    if (moves_ > 1 && searcher_->wins(board, moves_ - 1)) return {};
    if (!searcher_->wins(board, moves_)) return {};
    Solutions solutions;
    for (const Move move : legal_moves<Portable>(board)) {
      if (!searcher_->loses(play(board, move), moves_ - 1)) continue;
      solutions.first = {move};
      if (++solutions.count == enough) break;
    }
    return solutions;
  }

  /// Whether exactly one defence holds.
  bool is_try(const Board& attacked) {
    int refutations = 0;
    for (const Move defence : legal_moves<Portable>(attacked)) {
      const bool holds = moves_ == 1 || !searcher_->wins(play(attacked, defence), moves_ - 1);
      if (holds && ++refutations > 1) break;
    }
    return refutations == 1;
  }

  /// Checks, stalemates and tries are the wrong moves that tempt.
  int temptation(const Board& board, Move key) {
    int checks = 0;
    int tries = 0;
    for (const Move move : legal_moves<Portable>(board)) {
      if (move == key) continue;
      const Board attacked = play(board, move);
      checks += in_check<Portable>(attacked) ? 1 : 0;
      if (tries < 3 && (count_moves<Portable>(attacked) == 0 || is_try(attacked))) ++tries;
    }
    return 2 * std::min(checks, 4) + 4 * tries;
  }

  int appeal(const Board& board, const std::vector<Move>& solution) override {
    const Move key = solution.front();
    const Board attacked = play(board, key);
    const MoveList defences = legal_moves<Portable>(attacked);
    const bool is_sacrifice = std::any_of(defences.begin(), defences.end(),
                                          [key](Move defence) { return defence.to == key.to; });
    const bool is_quiet = !in_check<Portable>(attacked) && key.promotion != Role::queen;
    const bool is_liked = wants_quiet_key_ ? is_quiet : is_sacrifice;
    return (is_liked ? 30 : 0) + (is_capture(board, key) ? 0 : 10) +
           3 * std::min(static_cast<int>(defences.size()), 3) + temptation(board, key);
  }

  [[nodiscard]] std::vector<notation::Operation> operations_for(
      const Position& position) const override {
    const mate::Result result = mate::solve(position, {.max_moves = moves_});
    if (result.shortage) throw OutOfBudget{*result.shortage};
    return {{"bm", {to_san(position, result.keys.at(0))}},
            {"dm", {concat(result.moves)}},
            {"difficulty", {concat(mate_difficulty(position, result.solution))}}};
  }

  int moves_;
  bool wants_quiet_key_;
  search::Shared shared_;
  std::unique_ptr<search::Searcher> searcher_;
};

}  // namespace

std::vector<Composition> compose_mate(const Specification& specification, Random& random,
                                      Meter& meter) {
  const int usual_men = random.between(5, specification.moves == 1 ? 9 : 8);
  MateStudio studio(specification, usual_men, random.percent(75), meter);
  const int crowding = std::max(1, specification.material.count.value_or(0) - 7);
  return anneal(studio, random, {(specification.moves < 4 ? 6000 : 4000) * crowding}, meter);
}

}  // namespace mansuba::compose
