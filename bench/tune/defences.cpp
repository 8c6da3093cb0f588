// Learns which defence is cheapest to prove, by searching after each of them.
#include <cmath>
#include <numeric>

#include "mate/defence_order.hpp"
#include "mate/depth_first.hpp"
#include "self/defence_order.hpp"
#include "self/searcher.hpp"
#include "tune/models.hpp"

namespace mansuba::tune {
namespace {

using namespace chess;
using Cpu = Portable;

struct Study {
  enum class Kind : std::uint8_t { glance, check, mate, self };

  Kind kind;
  /// The attacker's moves that are left after the defence.
  int fewest_moves;
  int most_moves;
  int positions_for_a_puzzle;

  [[nodiscard]] bool is_self() const { return kind == Kind::self; }

  /// The nodes that show the attacker to fail. Nothing if he does not, and `most` if there are
  /// more.
  [[nodiscard]] std::optional<double> work_to_refute(const Board& board, int moves,
                                                     double most) const {
    search::Shared shared(std::size_t{1} << 28, nullptr);
    const std::unique_ptr<search::Worker> worker =
        is_self() ? self::searcher_for({.play = problem::Play::self})(shared, nullptr, false)
                  : mate::make_searcher(shared, nullptr, false, nullptr);
    auto& searcher = static_cast<search::Searcher&>(*worker);
    const std::optional<bool> wins = searcher.node_limit.within(
        static_cast<std::uint64_t>(most), [&] { return searcher.wins(board, moves); });
    if (wins == true) return std::nullopt;
    return wins ? static_cast<double>(searcher.node_limit.nodes() + 2) : most;
  }

  void rank(const Board& board, search::RankedMoves& defences) const {
    is_self() ? self::rank_defences<Cpu>(board, true, defences)
              : mate::rank_by_cost<Cpu>(board, defences);
  }

  /// A position with the defender to move, as the search would come to it.
  std::optional<Board> wander(Board board, int turns, Random& random) const {
    for (search::RankedMoves defences;; --turns) {
      MoveList attacks = legal_moves<Cpu>(board);
      if (attacks.empty()) return std::nullopt;
      board = play(board, attacks[random.below(attacks.size())]);
      if (turns <= 0) return board;
      rank(board, defences);
      if (defences.empty()) return std::nullopt;
      board = play(board, defences.select(0));
    }
  }

  [[nodiscard]] Traits traits_of(const Board& board, Move defence, int moves) const {
    Traits traits;
    if (kind == Kind::glance)
      mate::glance_at(board, mate::CheckSquares<Cpu>(board, board.turn), defence, traits);
    if (kind == Kind::check) mate::describe_check<Cpu>(board, defence, traits);
    if (kind == Kind::mate) mate::describe_defence<Cpu>(board, defence, traits);
    if (kind == Kind::self) self::describe_defence<Cpu>(board, defence, moves > 2, traits);
    return traits;
  }

  /// A defence that takes twice the work of another gets a sixty-fourth of its share.
  void compare_defences(const Board& board, int moves, Examples& examples) const {
    constexpr double sharpness = 6;
    constexpr double hopeless = 2.5;
    search::RankedMoves defences;
    rank(board, defences);
    std::vector<Move> moves_tried;
    std::vector<double> shares;
    double least = 3e6;
    for (std::size_t tried = 0; tried < defences.size(); ++tried) {
      const Move defence = defences.select(tried);
      // In self play such a defence has lost, and costs nothing to try.
      if (is_checkmate<Cpu>(play(board, defence))) continue;
      if (kind == Kind::check && !in_check<Cpu>(play(board, defence))) continue;
      moves_tried.push_back(defence);
      const std::optional<double> work =
          work_to_refute(play(board, defence), moves, hopeless * least);
      shares.push_back(work ? std::pow(*work, -sharpness) : 0);
      least = std::min(least, work.value_or(least));
    }
    const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
    if (shares.size() < 2 || least == 3e6) return;
    Choice& choice = examples.choices.emplace_back();
    for (std::size_t index = 0; index < shares.size(); ++index)
      examples.add_move(choice, traits_of(board, moves_tried[index], moves), shares[index] / sum);
  }

  void operator()(const Puzzle& puzzle, Random& random, Examples& examples) const {
    for (int made = 0; made < positions_for_a_puzzle; ++made) {
      const int moves = random.between(fewest_moves, most_moves);
      if (const auto board = wander(puzzle.board, random.between(0, 3), random))
        compare_defences(*board, moves, examples);
    }
  }
};

}  // namespace

std::vector<Model> defence_models() {
  using Kind = Study::Kind;
  return {{"mate-glance", 0, Study{Kind::glance, 2, 2, 20}, 0.01},
          {"mate-check", 0, Study{Kind::check, 3, 4, 10}, 0.01},
          {"mate-defence", 0, Study{Kind::mate, 3, 5, 3}, 0.002},
          {"self-near", 0, Study{Kind::self, 2, 2, 200}, 0.003},
          {"self-far", 1, Study{Kind::self, 3, 4, 30}, 0.002}};
}

}  // namespace mansuba::tune
