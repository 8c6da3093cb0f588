#include "problem/fairy_search.hpp"

#include "mate/forced_play_code.hpp"
#include "problem/proof_games.hpp"

namespace mansuba::problem {

FairySearch::FairySearch(const Part& part, const Budget& budget, endgame::Tablebase* tablebase,
                         bool prunes)
    : budget_(budget),
      meter_(budget_),
      variant_(part, prunes),
      rules_(variant_),
      diagram_(variant_.board_of(part)),
      places_{is_proof_game(part.stipulation) ? variant_.board_of(start_of(part), {}) : diagram_},
      memory_(budget.memory_bytes / 3, nullptr),
      keys_(variant_, memory_) {
  if (tablebase != nullptr)
    std::ignore =
        share_.emplace(budget.memory_bytes, tablebase->pool()).try_take(budget.memory_bytes);
}

/// A key that is only a number would mean another position in the next run.
search::Notebook* FairySearch::notebook() const {
  return keys_.hold_all_men_of(places_.front()) ? notebook_ : nullptr;
}

/// What it proves holds for any length, so one pool serves all questions about the part.
mate::Prover FairySearch::prover() {
  const std::size_t table_bytes = budget_.memory_bytes / 3 * 2;
  if (!pool_) {
    pool_.emplace(meter_, table_bytes, fairy::searcher_for({variant_, keys_, stipulation_}),
                  table_bytes / fairy::thread_bytes);
    pool_->keep_in(notebook(), "forced");
  }
  return {*pool_, meter_, memory_};
}

void FairySearch::solve_mated(Solution& solution) {
  const fairy::Board board = places_.front();
  const fairy::Game game(searcher(), Goal::mate);
  int moves = 0;
  for (; !searcher().loses(board, moves); ++moves) {
    solution.none_within = 2 * moves;
    if (2 * moves > stipulation_.plies) return;
  }
  for (const fairy::Move& defence : game.moves(board)) {
    if (!searcher().wins(game.play(board, defence), moves - 1))
      solution.keys.push_back(game.name(board, defence));
  }
  solution.main_line = best_play(0, 2 * moves);
  solution.plies = 2 * moves;
  solution.count = 1;
}

void FairySearch::solve_forced_play(Solution& solution) {
  if (options_.mated) return solve_mated(solution);
  ForcedPlay play(prover(), stipulation_, options_, solution);
  if (options_.after_key) return play.solve_after_key(places_.front());
  solution.obligations = play.obligations(places_.front());
  play.find_keys(places_.front(), 1);
  if (solution.count == 0 || !(options_.first || is_direct_mate(stipulation_))) return;
  solution.main_line = best_play(0, solution.plies);
  if (!options_.first) return;
  solution.keys = {solution.main_line.front()};
  solution.count = 1;
}

Solution FairySearch::solve_lines() {
  const fairy::Task task{variant_, keys_, stipulation_, &diagram_};
  const Request request{options_, budget_, notebook()};
  Solution solution = is_proof_game(stipulation_)
                          ? solve_proof_game(places_.front(), task, request)
                          : solve_cooperative_play(places_.front(), task, request);
  conclude(solution, solution.shortage);
  if (stipulation_.play != Play::reflex) return solution;
  const Sign goal = stipulation_.goal == Goal::mate ? Sign::mate : Sign::stalemate;
  for (const Step& first : steps(0, places_.front().turn, {})) {
    if (first.sign == goal) solution.obligations.push_back(first.move);
  }
  return solution;
}

Solution FairySearch::solve() {
  if (!is_forced(stipulation_)) return solve_lines();
  Solution solution;
  conclude(solution, run_within_budget([&] {
             solve_forced_play(solution);
             draw(solution, options_);
           }));
  solution.nodes = pool_ ? pool_->nodes() : 0;
  return solution;
}

void FairySearch::draw(Solution& solution, const Options& options) {
  if (asks_graph(options))
    ForcedPlay(prover(), proved_by(solution), options, solution).draw(places_.front());
}

fairy::Board FairySearch::ready_for(Place place, Color mover) const {
  const fairy::Board& board = places_[place];
  if (mover == board.turn) return board;
  return stipulation_.series && place != 0 ? rules_.pass_in_series(board) : pass(board);
}

Sign FairySearch::sign(Place place) const { return sign_of(rules_, places_[place]); }

std::vector<Step> FairySearch::steps(Place place, Color mover, std::optional<Square> to) const {
  const fairy::Board& board = places_[place];
  std::vector<Step> found;
  if (mover != board.turn && rules_.is_checked(board, board.turn)) return found;
  const fairy::Board ready = ready_for(place, mover);
  for (const fairy::Move& move : legal_moves(rules_, ready)) {
    if (to.value_or(move.to) == move.to)
      found.push_back(step_of(rules_, ready, move, not_followed));
  }
  return found;
}

Step FairySearch::step(Place place, Move move) const {
  const fairy::Board ready = ready_for(place, mover_of(places_[place], move));
  return step_of(rules_, ready, move_named(rules_, ready, move), not_followed);
}

Search::Place FairySearch::after(Place place, Move move) {
  const fairy::Board ready = ready_for(place, mover_of(places_[place], move));
  rules_.make(ready, move_named(rules_, ready, move), places_.emplace_back());
  return places_.size() - 1;
}

bool FairySearch::succeeds(Place place, int plies) {
  const fairy::Board& board = places_[place];
  const bool attacks = attacks_at(place);
  if (plies < 0) return false;
  if (attacks == (stipulation_.play != Play::direct) && searcher().finish.is_goal(board))
    return true;
  if (plies == 0) return false;
  return attacks ? searcher().wins(board, (plies + 1) / 2) : searcher().loses(board, plies / 2);
}

std::vector<Move> FairySearch::best_play(Place place, int plies) {
  if (plies <= 0 || sign(place) >= Sign::mate) return {};
  const bool attacks = attacks_at(place);
  Solution unused;
  return ForcedPlay(prover(), stipulation_, options_, unused)
      .best_play(places_[place], (plies + (attacks ? 1 : 0)) / 2, attacks);
}

}  // namespace mansuba::problem
