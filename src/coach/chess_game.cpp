#include <algorithm>

#include "audit/referee.hpp"
#include "base/meter.hpp"
#include "mansuba/coach.hpp"

namespace mansuba::coach {

using audit::Referee;

struct ChessGame::Table {
  Table(problem::Part posed, const Budget& budget, bool first)
      : part(std::move(posed)),
        search(problem::open_search(part, budget, nullptr)),
        referee(*search, part.stipulation, start_of(part).turn,
                is_study(part.stipulation) ? part.role : start_of(part).turn, solution) {
    const bool is_mate = is_direct_mate(part.stipulation);
    search->ask(part.stipulation, {.limit = 0, .first = first && is_mate, .shortest = is_mate});
  }

  Referee::Point after(const problem::Line& line) {
    Referee::Point point = referee.start();
    for (const problem::Step& step : line) point = referee.after(point, step);
    return point;
  }

  /// Help and series play is solved only when a move is to be judged.
  void prepare() {
    if (!is_forced(part.stipulation) && solution.graph.empty()) solution = decided(search->solve());
  }

  problem::Part part;
  std::unique_ptr<problem::Search> search;
  problem::Solution solution;
  Referee referee;
};

ChessGame::ChessGame(const Position& start, const problem::Stipulation& stipulation,
                     const Budget& budget, bool first)
    : ChessGame({.name = "", .stipulation = stipulation, .setup = start.setup(), .position = start},
                budget, first) {}

ChessGame::ChessGame(const problem::Part& part, const Budget& budget, bool first)
    : table_(std::make_shared<Table>(part, budget, first)) {}

Setup ChessGame::setup() const {
  Setup now = start_of(table_->part);
  for (const problem::Step& step : played_) make(step, now);
  return now;
}

bool ChessGame::is_defence_due() const { return table_->referee.defends(setup().turn); }

std::vector<problem::Step> ChessGame::possible_moves() const {
  const Referee& referee = table_->referee;
  const Referee::Point point = table_->after(played_);
  const int left = referee.plies_left(point);
  const bool is_series = referee.stipulation().series && !played_.empty();
  const auto replied = std::find_if(played_.begin(), played_.end(), [&](const auto& step) {
    return step.mover != referee.starter();
  });
  const int ending = plies_after_series(referee.stipulation());
  if ((left <= 0 && !is_study(referee.stipulation())) ||
      (is_series && played_.end() - replied >= std::max(ending, 1)))
    return {};
  if (is_series && replied != played_.end()) return referee.moves(point, referee.starter());
  std::vector<problem::Step> moves = referee.moves(point, referee.mover_at(point));
  if (!is_series || referee.stipulation().play == problem::Play::direct) return moves;
  std::vector<problem::Step> replies = referee.moves(point, opponent(referee.starter()));
  if (left > ending) replies.insert(replies.end(), moves.begin(), moves.end());
  return replies;
}

void ChessGame::play(Move move) {
  const problem::Search::Place place = table_->after(played_).place;
  for (const Color mover : {Color::white, Color::black}) {
    for (const problem::Step& step : table_->search->steps(place, mover, move.to)) {
      if (step.move == move) return played_.push_back(step);
    }
  }
  throw InputError(ErrorCode::illegal_move, "the move is not legal");
}

Ruling<Move> ChessGame::judge(Move move) const {
  Referee& referee = table_->referee;
  const std::vector<problem::Step> possible = possible_moves();
  const auto step = std::find_if(possible.begin(), possible.end(),
                                 [move](const problem::Step& one) { return one.move == move; });
  if (step == possible.end()) {
    const Setup now = setup();
    const Piece man = now.men.at(move.from);
    if (man.color != now.turn && !referee.stipulation().series)
      return {Outcome::impossible, concat(color_name(now.turn), " is to move.")};
    const bool is_check =
        table_->search->sign(table_->after(played_).place) == problem::Sign::check;
    return {Outcome::impossible,
            concat("The ", role_name(man.role), " cannot go to ", square_name(move.to),
                   is_check ? " now: the king is in check." : ".")};
  }
  table_->prepare();
  ChessGame next = *this;
  next.played_.push_back(*step);
  const Referee::Point point = table_->after(next.played_);
  if (!referee.holds(point)) {
    const Referee::Objection objection = referee.objection_to(*step, point);
    return {Outcome::wrong, concat(spell(*step), ' ', objection.reason, '.'), objection.refutation};
  }
  const std::vector<Move> rest = next.best_play();
  const bool has_reply = next.is_defence_due() && !rest.empty();
  return {rest.size() <= (has_reply ? 1U : 0U) ? Outcome::solved : Outcome::right, "",
          has_reply ? std::optional(rest.front()) : std::nullopt};
}

std::vector<Move> ChessGame::best_play() const {
  Referee& referee = table_->referee;
  table_->prepare();
  const Referee::Point point = table_->after(played_);
  std::vector<Move> rest;
  if (!is_forced(referee.stipulation())) {
    for_each_line(table_->solution, point.node, 1,
                  [&rest](const problem::Line& line) { rest = moves_of(line); });
  } else if (referee.holds(point)) {
    rest = table_->search->best_play(point.place, referee.plies_left(point));
  } else if (is_defence_due()) {
    if (const auto refutation = referee.objection_to(played_.back(), point).refutation)
      rest = {*refutation};
  }
  return rest;
}

}  // namespace mansuba::coach
