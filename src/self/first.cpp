#include "self/first.hpp"

#include <algorithm>

#include "mate/goal.hpp"

namespace mansuba::self {

using namespace chess;

namespace {

constexpr std::uint64_t first_turn_nodes = 10'000;

/// A scope, its share of the work, and the first candidate that it has not ruled out.
struct Trial {
  Scope scope;
  std::uint64_t share;
  std::size_t candidate = 0;
};

/// A long selfmate is mostly checks and zugzwangs, with a quiet move or two. The key is always
/// free.
constexpr std::array<Trial, 8> first_trials{{{{1, 0}, 6},
                                             {{2, 0}, 2},
                                             {{4, 0}, 1},
                                             {{1, 1}, 2},
                                             {{2, 1}, 1},
                                             {{4, 1}, 1},
                                             {{2, 2}, 1},
                                             {{}, 3}}};

}  // namespace

Move FirstKey::find(const Board& board, int moves) {
  std::vector<Move> candidates = PositionAccess::trusted(board).legal_moves();
  const auto replies = [&](Move move) { return count_moves<Portable>(play(board, move)); };
  std::sort(candidates.begin(), candidates.end(), [&](Move a, Move b) {
    return replies(a) != replies(b) ? replies(a) < replies(b) : in_uci_order(a, b);
  });
  std::vector<Trial> trials(first_trials.begin(), first_trials.end());
  std::atomic<bool> is_settled = false;
  Move key = no_move;
  for (std::uint64_t nodes = first_turn_nodes; !is_settled; nodes += nodes / 2) {
    const std::vector<Trial> before = trials;
    // Returns 2 * index + 1 if the candidate of that index is a key, and else 2 * index for the
    // first candidate that is not yet ruled out.
    const auto take_turn = [&](std::size_t member, std::size_t index) {
      std::size_t next = before[index].candidate;
      const auto has_key = [&] {
        for (; next < candidates.size() && !is_settled; ++next) {
          if (searcher(member).loses_within(play(board, candidates[next]), moves - 1,
                                            before[index].scope))
            return true;
        }
        return false;
      };
      const bool is_key =
          searcher(member).node_limit.within(nodes * before[index].share, has_key).value_or(false);
      return static_cast<int>(2 * next + (is_key ? 1 : 0));
    };
    pool_.run(trials.size(), take_turn, [&](std::size_t index, int answer) {
      Trial& trial = trials[index];
      trial.candidate = answer / 2;
      if (answer % 2 == 1 && key == no_move) {
        key = candidates[trial.candidate];
        scope_ = trial.scope;
      }
      if (key != no_move || (trial.scope.is_exact() && trial.candidate == candidates.size()))
        is_settled = true;
    });
    std::erase_if(trials, [&](const Trial& trial) { return trial.candidate == candidates.size(); });
  }
  return key;
}

FirstKey::Play FirstKey::play_after(Board board, Move key, int moves,
                                    const problem::Stipulation& stipulation) {
  const bool is_direct = stipulation.play == problem::Play::direct;
  Play result{0, {}};
  for (Searcher::Win attack{key, moves}; attack.move != no_move;) {
    result.line.push_back(attack.move);
    board = play(board, attack.move);
    Move defence = no_move;
    Searcher::Win slowest;
    const bool must_end = stipulation.play == problem::Play::reflex &&
                          mate::has_goal_move<Portable>(board, stipulation.goal);
    for (const Move move : PositionAccess::trusted(board).legal_moves()) {
      const Board next = play(board, move);
      const bool ends = !is_direct && mate::is_goal<Portable>(next, stipulation.goal);
      if (must_end && !ends) continue;
      const Searcher::Win answer = ends ? Searcher::Win() : win_after(next, attack.moves - 1);
      if (defence != no_move && answer.moves <= slowest.moves) continue;
      defence = move;
      slowest = answer;
    }
    if (result.moves == 0) result.moves = slowest.moves + 1;
    if (defence == no_move) break;
    result.line.push_back(defence);
    board = play(board, defence);
    attack = slowest;
  }
  return result;
}

/// The proof may have leant on wins from wider scopes, which the table can since have dropped.
Searcher::Win FirstKey::win_after(const Board& board, int moves) {
  const Searcher::Win win = searcher().find_win(board, moves, scope_);
  return win.move != no_move ? win : searcher().find_win(board, moves, {});
}

}  // namespace mansuba::self
