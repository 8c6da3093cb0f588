#include <algorithm>

#include "compose/annealing.hpp"
#include "compose/difficulty.hpp"
#include "notation/tour.hpp"
#include "tour/referee.hpp"
#include "tour/squares.hpp"

namespace mansuba::compose {
namespace {

using tour::Man;
using tour::Puzzle;

/// The targets, or under `capture` the black men, when the specification leaves their number open.
int usual_targets(const Specification& specification, Role mover, Random& random) {
  if (specification.kind == "maze") return 0;
  if (specification.kind == "visit")
    return std::min(specification.moves + random.between(0, 1), most_targets);
  // With a target for every move, little is left to find. But some men allow nothing else.
  const int least_spare = specification.material.count && random.percent(25) ? 0 : 1;
  // A queen has so many ways to spend a spare move that few drafts leave just one.
  const int most_spare = mover == Role::queen ? 1 : std::max(1, specification.moves / 2);
  return std::max(1, specification.moves - random.between(least_spare, most_spare));
}

/// The most targets that fit. One square stays empty, so that a man or a target can still be moved.
int room_for_targets(const Specification& specification) {
  return specification.files * specification.ranks - specification.material.count.value_or(1) - 1;
}

class TourStudio {
 public:
  using Draft = Puzzle;

  TourStudio(const Specification& specification, std::string_view movers, Random& random,
             const Meter& meter)
      : specification_(specification),
        rules_(tour::rule_set(specification.kind)),
        mover_{role_from_letter(random.pick(movers)), Color::white},
        targets_(specification.targets.value_or(std::min(
            usual_targets(specification, mover_.role, random), room_for_targets(specification)))),
        // Drafts that need more memory than this are too slow to be worth solving. Unlike a time
        // limit, that drops the same drafts on every machine.
        budget_{.memory_bytes = std::size_t{rules_.fixed ? 32U : 1U} << 20,
                .cancel = meter.budget().cancel,
                .portable = meter.budget().portable} {
    is_short_of_memory_ = meter.budget().memory_bytes < budget_.memory_bytes;
    if (is_short_of_memory_) budget_.memory_bytes = meter.budget().memory_bytes;
  }

  Puzzle sketch(Random& random) const {
    Puzzle puzzle{
        .files = specification_.files, .ranks = specification_.ranks, .rules = specification_.kind};
    for (const Piece piece : specification_.material.men) add_man(puzzle, piece, random);
    if (puzzle.men.empty()) {
      add_man(puzzle, mover_, random);
      if (is_maze()) add_man(puzzle, {Role::king, Color::black}, random);
      const int usual_men = 1 + (is_capture() ? targets_ : is_maze() ? 3 : 0);
      while (std::ssize(puzzle.men) < specification_.material.count.value_or(usual_men))
        add_man(puzzle, any_black_man(random), random);
    }
    while (!is_capture() && std::ssize(puzzle.targets) < targets_)
      puzzle.targets.push_back(empty_square(puzzle, random));
    return puzzle;
  }

  void change(Puzzle& puzzle, Random& random) const {
    const std::size_t index = random.below(puzzle.men.size() + puzzle.targets.size());
    const bool is_man = index < puzzle.men.size();
    const bool may_change_men = specification_.material.men.empty();
    const bool may_change_count = !specification_.material.count && !is_capture();
    const bool is_spare = is_man && may_change_men && is_obstacle(puzzle.men[index]);
    const int kind = random.below(10);
    if (kind < 2 && may_change_count && has_room(puzzle)) {
      add_man(puzzle, any_black_man(random), random);
    } else if (kind < 4 && is_spare && may_change_count) {
      puzzle.men.erase(puzzle.men.begin() + static_cast<std::ptrdiff_t>(index));
    } else if (kind < 6 && is_spare) {
      puzzle.men[index].piece = any_black_man(random);
    } else {
      const tour::Square square = empty_square(puzzle, random);
      (is_man ? puzzle.men[index].square : puzzle.targets[index - puzzle.men.size()]) = square;
    }
  }

  [[nodiscard]] std::optional<Merit> assess(const Puzzle& puzzle, int least_value) const {
    if (!looks_natural(puzzle)) return std::nullopt;
    const tour::Result result = solve(puzzle);
    if (result.status != Status::solved) return std::nullopt;
    // Unlike a mate, a route gets longer or shorter by small changes, so the length is a flaw too.
    const int gap = std::abs(static_cast<int>(result.solution->size()) - specification_.moves);
    Merit merit{4 * gap, 0};
    if (result.count != 1U) merit.flaws += flaws_of_cooks(*result.count, 1);
    if (merit.flaws > 0) return Merit{merit.flaws + 2, 0};
    merit.appeal = appeal(puzzle, *result.solution);
    if (merit.value() >= least_value) merit.flaws = idle_parts(puzzle, *result.solution);
    return merit;
  }

  [[nodiscard]] Composition publish(Puzzle puzzle) const {
    std::sort(puzzle.targets.begin(), puzzle.targets.end(), [](tour::Square a, tour::Square b) {
      return std::pair(a.file, a.rank) < std::pair(b.file, b.rank);
    });
    const tour::Route route = solve(puzzle).solution.value();
    std::vector<notation::Operation> operations = notation::operations_of(puzzle);
    operations.push_back({"par", {concat(route.size())}});
    operations.push_back({"difficulty", {concat(tour_difficulty(puzzle, route))}});
    return Composition{notation::to_epd_fields(puzzle), std::move(operations),
                       pattern_of(placement_of(puzzle), puzzle.targets)};
  }

 private:
  [[nodiscard]] tour::Result solve(const Puzzle& puzzle) const {
    tour::Result result = tour::solve(puzzle, {.count = true}, budget_);
    if (result.shortage == Shortage::cancelled || (result.shortage && is_short_of_memory_))
      throw OutOfBudget{*result.shortage};
    return result;
  }

  [[nodiscard]] bool is_maze() const { return specification_.kind == "maze"; }
  [[nodiscard]] bool is_capture() const { return specification_.kind == "capture"; }

  [[nodiscard]] bool is_obstacle(const Man& man) const {
    return man.piece.color == Color::black && !(is_maze() && man.piece.role == Role::king);
  }

  static bool has_room(const Puzzle& puzzle) {
    const auto used = static_cast<int>(puzzle.men.size() + puzzle.targets.size());
    return std::ssize(puzzle.men) < most_men && 2 * used < puzzle.files * puzzle.ranks;
  }

  /// Where Black never moves, his men are pawns.
  Piece any_black_man(Random& random) const {
    const std::string_view letters = is_maze() || is_capture() ? "PPPNNBBRRQ" : "P";
    return {role_from_letter(random.pick(letters)), Color::black};
  }

  /// The board is never full.
  static tour::Square empty_square(const Puzzle& puzzle, Random& random) {
    while (true) {
      const int file = random.below(puzzle.files);
      const tour::Square square{file, random.below(puzzle.ranks)};
      if (piece_on(puzzle, square).role == Role::none &&
          std::count(puzzle.targets.begin(), puzzle.targets.end(), square) == 0)
        return square;
    }
  }

  static void add_man(Puzzle& puzzle, Piece piece, Random& random) {
    const tour::Square square = empty_square(puzzle, random);
    puzzle.men.push_back({square, piece});
  }

  /// The pieces come from one set, no pawn is on an edge rank, no target is done at the start, and
  /// Black cannot take at once.
  [[nodiscard]] bool looks_natural(const Puzzle& puzzle) const {
    for (const Man& man : puzzle.men) {
      if (man.piece.role == Role::pawn &&
          (man.square.rank == 0 || man.square.rank == puzzle.ranks - 1))
        return false;
      const auto is_alike = [&man](const Man& other) { return other.piece == man.piece; };
      if (specification_.material.men.empty() && man.piece.role != Role::pawn &&
          std::count_if(puzzle.men.begin(), puzzle.men.end(), is_alike) >
              (man.piece.role == Role::queen ? 1 : 2))
        return false;
    }
    if (rules_.fixed) return tour::Referee(puzzle).targets_left().size() == puzzle.targets.size();
    const tour::Game game(puzzle);
    return !game.refutation(chess::pass(game.start()));
  }

  /// Variety in the moves, and a few men in the way.
  static int appeal(const Puzzle& puzzle, const tour::Route& route) {
    std::uint64_t lengths = 0;
    for (const tour::Move& move : route)
      lengths |= bit(std::max(std::abs(move.to.file - move.from.file),
                              std::abs(move.to.rank - move.from.rank)));
    return 2 * std::popcount(lengths) + 2 * std::min(static_cast<int>(puzzle.men.size()), 4);
  }

  /// The obstacles and further movers without which the route is still the only one.
  [[nodiscard]] int idle_parts(const Puzzle& puzzle, const tour::Route& route) const {
    const auto movers = std::count_if(puzzle.men.begin(), puzzle.men.end(), [](const Man& man) {
      return man.piece.color == Color::white;
    });
    int idle = 0;
    for (std::size_t index = 0; index < puzzle.men.size(); ++index) {
      const Man& man = puzzle.men[index];
      if (man.piece.color == Color::white ? movers == 1 : is_capture() || !is_obstacle(man))
        continue;
      Puzzle without = puzzle;
      without.men.erase(without.men.begin() + static_cast<std::ptrdiff_t>(index));
      const tour::Result result = solve(without);
      idle += result.shortage || (result.count == 1U && result.solution == route) ? 1 : 0;
    }
    return idle;
  }

  const Specification& specification_;
  const tour::RuleSet& rules_;
  Piece mover_;
  int targets_;
  Budget budget_;
  bool is_short_of_memory_;
};

}  // namespace

std::vector<Composition> compose_tour(const Specification& specification, Random& random,
                                      Meter& meter) {
  const auto with = [&](std::string_view movers) {
    TourStudio studio(specification, movers, random, meter);
    return anneal(studio, random, {100 * (specification.moves + 4), 40}, meter);
  };
  std::vector<Composition> found = with("RRBBNNQ");
  // With nothing in its way, a piece that needs over four moves for a man has several routes.
  const bool is_far =
      specification.kind == "capture" && specification.material.men.empty() &&
      specification.moves >
          4 * specification.targets.value_or(specification.material.count.value_or(most_men) - 1);
  return found.empty() && is_far ? with("P") : found;
}

}  // namespace mansuba::compose
