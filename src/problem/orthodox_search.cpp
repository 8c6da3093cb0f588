#include "problem/orthodox_search.hpp"

#include "chess/legality.hpp"
#include "mansuba/text.hpp"
#include "mate/goal.hpp"
#include "self/first.hpp"

namespace mansuba::problem {
namespace {

using chess::Board;
using chess::Portable;
using ForcedPlay = mate::ForcedPlay<mate::Game>;

}  // namespace

OrthodoxSearch::SelfProver::SelfProver(const Budget& budget,
                                       const search::MakeSearcher& make_searcher)
    : meter(budget),
      pool(meter, budget.memory_bytes / 3 * 2, make_searcher),
      memory(budget.memory_bytes / 3, nullptr) {}

Color OrthodoxSearch::attacker() const {
  const Color turn = places_.front().turn;
  return starts_with_defence() ? opponent(turn) : turn;
}

mate::Options OrthodoxSearch::mate_options() const {
  const bool draws = options_.depth > 0 || options_.set_play || options_.after_key;
  return {(stipulation_.plies + 1) / 2, options_.first, draws || options_.leaves_room};
}

mate::Solver& OrthodoxSearch::mates() {
  if (!mates_) mates_ = std::make_unique<mate::Solver>(budget_, tablebase_, notebook_);
  return *mates_;
}

mate::Prover OrthodoxSearch::prover() {
  if (is_direct_mate(stipulation_)) {
    mates().prepare(places_.front(), attacker(), mate_options());
    return mates().prover();
  }
  make_room();
  if (!others_) {
    others_ =
        std::make_unique<SelfProver>(budget_, self::searcher_for(stipulation_, pruning_.shortcuts));
    others_->pool.keep_in(notebook_, "forced");
  }
  return {others_->pool, others_->meter, others_->memory};
}

void OrthodoxSearch::solve_mate(Solution& solution) {
  // Setting up a search costs more than finding a mate in one.
  if (options_.shortest && !options_.first && !mate_options().tree)
    solution.keys = mate::mating_moves(start());
  if (!solution.keys.empty()) {
    solution.count = solution.keys.size();
    solution.main_line = {solution.keys.front()};
    solution.plies = 1;
    return;
  }
  const bool wants_slower_keys = !options_.shortest && !options_.first;
  mate::Result result =
      mates().solve(start(), mate_options(), {options_.likely_key, wants_slower_keys});
  solution.count = result.keys.size();
  solution.keys = std::move(result.keys);
  solution.main_line = std::move(result.solution);
  solution.plies = std::max(2 * result.moves - 1, 0);
  solution.none_within = std::max(2 * result.no_mate_within - 1, 0);
  solution.never = result.never;
  solution.nodes = result.nodes;
  if (decided(result).moves > 0 && wants_slower_keys)
    ForcedPlay(prover(), stipulation_, options_, solution)
        .find_keys(places_.front(), result.moves + 1);
}

void OrthodoxSearch::solve_mated(Solution& solution) {
  mate::Defeat defeat = mates().solve_mated(start(), mate_options());
  solution.count = defeat.status == Status::solved ? 1 : 0;
  solution.keys = std::move(defeat.defences);
  solution.main_line = std::move(defeat.solution);
  solution.plies = 2 * defeat.moves;
  solution.none_within = 2 * defeat.not_mated_within;
  solution.never = defeat.never;
  decided(defeat);
}

void OrthodoxSearch::find_first_key(Solution& solution) {
  const int length = (stipulation_.plies + 1) / 2;
  self::FirstKey search(prover().pool);
  const Move key =
      solution.obligations.empty() ? search.find(places_.front(), length) : chess::no_move;
  if (key == chess::no_move) {
    solution.none_within = stipulation_.plies;
    return;
  }
  solution.keys = {key};
  solution.count = 1;
  solution.plies = stipulation_.plies;
  self::FirstKey::Play play = search.play_after(places_.front(), key, length, stipulation_);
  solution.plies -= 2 * (length - play.moves);
  solution.main_line = std::move(play.line);
}

void OrthodoxSearch::solve_forced_play(Solution& solution) {
  if (options_.mated) return solve_mated(solution);
  if (is_direct_mate(stipulation_) && !options_.after_key) return solve_mate(solution);
  ForcedPlay play(prover(), stipulation_, options_, solution);
  if (options_.after_key) return play.solve_after_key(places_.front());
  solution.obligations = play.obligations(places_.front());
  options_.first ? find_first_key(solution) : play.find_keys(places_.front(), 1);
}

Solution OrthodoxSearch::solve() {
  Solution solution;
  if (!is_forced(stipulation_)) {
    make_room();
    solution = solve_cooperative_play(places_.front(), stipulation_, {options_, budget_, notebook_},
                                      pruning_);
    conclude(solution, solution.shortage);
    return solution;
  }
  conclude(solution, run_within_budget([&] {
             solve_forced_play(solution);
             draw(solution, options_);
           }));
  if (others_) solution.nodes = others_->pool.nodes();
  return solution;
}

void OrthodoxSearch::draw(Solution& solution, const Options& options) {
  if (asks_graph(options))
    ForcedPlay(prover(), proved_by(solution), options, solution).draw(places_.front());
}

bool OrthodoxSearch::succeeds(Place place, int plies) {
  const Board& board = places_[place];
  const bool attacks = board.turn == attacker();
  if (plies < 0) return false;
  if (attacks == (stipulation_.play != Play::direct) &&
      mate::is_goal<Portable>(board, stipulation_.goal))
    return true;
  if (plies == 0) return false;
  search::Searcher& searcher = prover().pool.searcher();
  const int moves = attacks ? (plies + 1) / 2 : plies / 2;
  if (mates_) return attacks ? mates_->wins(board, moves) : mates_->loses(board, moves);
  return attacks ? searcher.wins(board, moves) : searcher.loses(board, moves);
}

std::vector<Move> OrthodoxSearch::best_play(Place place, int plies) {
  const Board board = places_[place];
  const bool attacks = board.turn == attacker();
  const int moves = attacks ? (plies + 1) / 2 : plies / 2;
  if (plies <= 0 || chess::count_moves<Portable>(board) == 0) return {};
  if (is_direct_mate(stipulation_)) {
    const Position position = PositionAccess::trusted(board);
    const mate::Options options{moves, options_.first};
    return attacks ? decided(mates().solve(position, options)).solution
                   : decided(mates().solve_mated(position, options)).solution;
  }
  Solution unused;
  return ForcedPlay(prover(), stipulation_, options_, unused).best_play(board, moves, attacks);
}

std::optional<int> OrthodoxSearch::distance_to_mate(Color attacker) {
  const std::optional<endgame::Distance> distance = mates().distance(start(), attacker);
  if (!distance) return std::nullopt;
  return endgame::is_mate(*distance) ? *distance : -1;
}

proof::Proof OrthodoxSearch::certify(const Solution& solution) {
  const auto key = options_.mated ? std::nullopt : std::optional(solution.keys.front());
  return mates().certify(start(), key, (solution.plies + 1) / 2);
}

}  // namespace mansuba::problem
