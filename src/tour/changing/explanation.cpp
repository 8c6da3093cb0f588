#include "tour/changing/explanation.hpp"

#include "chess/packed_men.hpp"
#include "tour/shortest_routes.hpp"

namespace mansuba::tour {
namespace {

/// What White can get to within the rules.
struct Survey {
  chess::Bitboard taken = 0;
  int most_taken = 0;
  bool can_move = false;
  bool has_allowed_move = false;
  /// A move that would reach the goal, but for Black's reply.
  std::optional<std::pair<mansuba::Move, mansuba::Move>> spoilt_finish{};
};

/// Nothing if there are too many positions to see them all.
std::optional<Survey> survey_of(const Game& game) {
  constexpr std::size_t most_positions = 5000;
  const Budget unlimited;
  Meter meter(unlimited);
  StateTable<chess::PackedMen, int> seen(meter);
  std::vector queue{chess::PackedMen(game.start())};
  seen[queue.front()] = 0;
  Survey survey;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    if (queue.size() > most_positions) return std::nullopt;
    const chess::Board board = queue[next].unpack();
    for (const mansuba::Move move : game.moves(board)) {
      const chess::Board after = chess::play(board, move);
      const std::optional<mansuba::Move> reply = game.refutation(after);
      survey.can_move = true;
      if (reply && !survey.spoilt_finish && game.is_goal(after))
        survey.spoilt_finish = {move, *reply};
      if (reply || seen.find(chess::PackedMen(after)) != nullptr) continue;
      seen[queue.emplace_back(after)] = 0;
      const chess::Bitboard taken = game.prey(game.start()) & ~game.prey(after);
      survey.has_allowed_move = true;
      survey.taken |= taken;
      survey.most_taken = std::max(survey.most_taken, std::popcount(taken));
    }
  }
  return survey;
}

/// For a puzzle in which no one square is out of reach.
std::string reason_in(const Survey& survey, int prey) {
  if (survey.spoilt_finish) {
    const auto [move, reply] = *survey.spoilt_finish;
    return concat("every last move allows a capture, as ", square_name(move.from), '-',
                  square_name(move.to), " does by ", square_name(reply.from), 'x',
                  square_name(reply.to));
  }
  return prey == 0 ? "no square that White can safely get to leads to a check"
                   : concat("each of the ", prey, " can be taken, but no route takes more than ",
                            survey.most_taken);
}

}  // namespace

void explain(const Puzzle& puzzle, const Game& game, bool looks_closer, Result& result) {
  const std::optional<Survey> survey = looks_closer ? survey_of(game) : std::nullopt;
  const chess::Bitboard prey = game.prey(game.start());
  for (const int square : Bits(prey)) {
    if (survey ? !has_bit(survey->taken, square)
               : game.moves_to_take(game.start(), square) == Game::never)
      result.unreachable.push_back(square_at(square));
  }
  const auto name = [&puzzle](Square square) { return describe(puzzle, square); };
  if (survey && !survey->has_allowed_move) {
    result.reason =
        survey->can_move ? "every first move allows a capture" : "no white man can move";
  } else if (!result.unreachable.empty()) {
    result.reason = concat("no white man can ", game.asks_only_for_prey() ? "" : "safely ",
                           "reach ", join(result.unreachable, ", ", name));
  } else {
    result.reason = survey ? reason_in(*survey, std::popcount(prey))
                           : concat("all routes were tried, and there is no way to ",
                                    rule_set(puzzle.rules).task);
  }
}

}  // namespace mansuba::tour
