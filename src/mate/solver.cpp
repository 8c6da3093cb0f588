#include "mate/solver.hpp"

#include "chess/generate.hpp"
#include "endgame/material.hpp"
#include "mansuba/text.hpp"
#include "mate/certificate.hpp"
#include "mate/depth_first.hpp"
#include "mate/lines.hpp"

namespace mansuba::mate {
namespace {

using chess::board_of;
using endgame::Oracle;

/// Whether searching this position is likely to take longer than computing its endgame tables.
bool is_long_ending(const chess::Board& board, int max_moves) {
  return max_moves > longest_short_mate && Oracle::covers(board) &&
         (endgame::count_men(board) < endgame::most_men || max_moves > 2 * longest_short_mate);
}

}  // namespace

Solver::Solver(const Budget& budget, endgame::Tablebase* tablebase, search::Notebook* notebook)
    : meter_(budget),
      tablebase_(tablebase != nullptr ? *tablebase : own_tablebase_.emplace(budget.memory_bytes)),
      notebook_(notebook),
      memory_(budget.memory_bytes, tablebase_.pool()) {
  oracles_.emplace_back(tablebase_, &meter_);
}

std::uint64_t Solver::work() const {
  // A searcher tells the meter of its nodes only now and then.
  return meter_.nodes() + (pool_ ? pool_->unmetered_nodes() : 0);
}

std::size_t Solver::table_bytes(const chess::Board& board, const Options& options) const {
  std::size_t bytes = memory_.bytes();
  const std::size_t all = tablebase_.pool().bytes();
  if (is_long_ending(board, options.max_moves) && all > Oracle::bytes_for(board))
    bytes = std::min(bytes, (all - Oracle::bytes_for(board)) / 2);
  // What the table leaves is for the selective search and the tree, or at least the tries.
  return options.first || options.tree ? bytes / 2 : bytes - bytes / 8;
}

void Solver::prepare(const chess::Board& board, Color attacker, const Options& options) {
  if (!pool_ || attacker != attacker_) {
    first_.reset();
    pool_.reset();
    while (oracles_.size() > 1) oracles_.pop_back();
    attacker_ = attacker;
    const auto searcher_with_oracle = [this](search::Shared& shared, Meter* meter, bool portable) {
      Oracle& oracle =
          meter != nullptr ? oracles_.front() : oracles_.emplace_back(tablebase_, nullptr);
      return make_searcher(shared, meter, portable, &oracle);
    };
    pool_.emplace(meter_, table_bytes(board, options), searcher_with_oracle,
                  search::ThreadPool::largest, &memory_);
    pool_->keep_in(notebook_, attacker == Color::white ? "white-mates" : "black-mates");
    shortest_.emplace(pool_->searcher(), oracles_.front());
  }
  if (is_long_ending(board, options.max_moves)) oracles_.front().expect(board, attacker);
  follows_first_ = options.first;
  if (!options.first || first_) return;
  const std::size_t selective_bytes = table_bytes(board, options) / (options.tree ? 3 : 1);
  first_.emplace(board, *pool_, oracles_, meter_, selective_bytes, memory_);
}

std::optional<Shortage> Solver::take_turn(const chess::Board& board, Color attacker,
                                          const Options& options,
                                          const std::function<void()>& search) {
  if (options.max_moves < 1 || options.max_moves > longest_mate)
    throw InputError(ErrorCode::out_of_range,
                     concat("the length of a mate must be from 1 to ", longest_mate));
  return run_within_budget([&] {
    prepare(board, attacker, options);
    const auto finishes = [&search] {
      search();
      return true;
    };
    if (!pool_->searcher().node_limit.within(turn_nodes_, finishes))
      throw OutOfBudget{Shortage::time};
  });
}

Strategy& Solver::strategy() {
  return follows_first_ ? static_cast<Strategy&>(*first_) : *shortest_;
}

std::optional<endgame::Distance> Solver::distance(const Position& position, Color attacker) {
  if (endgame::cannot_mate(board_of(position), attacker)) return endgame::never;
  return oracles_.front().insist(board_of(position), attacker);
}

/// After a search that has found no mate within `max_moves`.
bool Solver::never_mates(const Position& position, int max_moves) {
  if (endgame::cannot_mate(board_of(position), attacker_)) return true;
  if (chess::count_moves<chess::Portable>(board_of(position)) == 0) return true;
  if (!is_long_ending(board_of(position), max_moves)) return false;
  // The search's answer stands even if the budget does not allow this.
  bool never = false;
  run_within_budget([&] { never = !endgame::is_mate(*distance(position, attacker_)); });
  return never;
}

void Solver::prove(const Position& position, const Options& options, Hints hints, Result& result) {
  const chess::Board& board = board_of(position);
  if (options.first) {
    first_->find_key(board, options.max_moves, hints.likely_key, result);
  } else {
    find_shortest(position, options.max_moves, hints.wants_slower_keys, *pool_, meter_, result);
  }
  if (result.moves > 0) {
    const Move key = result.keys.front();
    result.solution = main_line(chess::play(board, key), result.moves - 1, strategy());
    result.solution.insert(result.solution.begin(), key);
    result.moves = static_cast<int>(result.solution.size() + 1) / 2;
  } else {
    result.never = never_mates(position, options.max_moves);
  }
}

Result Solver::solve(const Position& position, const Options& options, Hints hints) {
  Result result;
  result.shortage = take_turn(board_of(position), position.turn(), options,
                              [&] { prove(position, options, hints, result); });
  result.status = status_of(result.shortage, result.moves > 0);
  result.shortest = result.moves == result.no_mate_within + 1;
  result.nodes = pool_ ? pool_->nodes() : 0;
  return result;
}

bool Solver::prove_mated(const Position& position, const Options& options, Defeat& defeat) {
  const chess::Board& board = board_of(position);
  const bool has_moves = chess::count_moves<chess::Portable>(board) != 0;
  const bool is_mated =
      !has_moves      ? position.in_check()
      : options.first ? first_->find_defeat(board, options.max_moves, defeat)
                      : find_longest_defences(position, options.max_moves, *pool_, meter_, defeat);
  if (!is_mated) {
    defeat.not_mated_within = options.max_moves;
    defeat.never = never_mates(position, options.max_moves);
    return false;
  }
  defeat.solution = main_line(board, defeat.moves, strategy());
  defeat.moves = static_cast<int>(defeat.solution.size()) / 2;
  if (options.first && has_moves) defeat.defences = {defeat.solution.front()};
  return true;
}

Defeat Solver::solve_mated(const Position& position, const Options& options) {
  Defeat defeat;
  bool is_mated = false;
  defeat.shortage = take_turn(board_of(position), opponent(position.turn()), options,
                              [&] { is_mated = prove_mated(position, options, defeat); });
  defeat.status = status_of(defeat.shortage, is_mated);
  defeat.shortest = (is_mated || defeat.moves > 0) && defeat.moves <= defeat.not_mated_within + 1;
  defeat.nodes = pool_ ? pool_->nodes() : 0;
  return defeat;
}

bool Solver::wins(const chess::Board& board, int moves) {
  int no_mate_within = 0;
  return follows_first_ ? first_->find(board, moves, no_mate_within)
                        : pool_->searcher().wins(board, moves);
}

bool Solver::loses(const chess::Board& board, int moves) {
  Defeat defeat;
  return follows_first_ ? first_->find_defeat(board, moves, defeat)
                        : pool_->searcher().loses(board, moves);
}

proof::Proof Solver::certify(const Position& position, std::optional<Move> key, int moves) {
  return make_certificate(position, key, moves, strategy(), meter_, memory_);
}

}  // namespace mansuba::mate
