// Uses every public name of release 1.0 as a program of that time could, positional initialisers
// and structured bindings included. It must always compile, and print public_names.out. Add to it
// only for a new release.
#include <iostream>
#include <mansuba/budget.hpp>
#include <mansuba/error.hpp>
#include <mansuba/mate.hpp>
#include <mansuba/notation.hpp>
#include <mansuba/piece.hpp>
#include <mansuba/position.hpp>
#include <mansuba/tour.hpp>
#include <mansuba/walk.hpp>
#include <type_traits>

namespace {

using namespace mansuba;

template <class... Values>
void show(const Values&... values) {
  const auto show_one = []<class Value>(const Value& value) {
    if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, std::uint8_t>) {
      std::cout << static_cast<int>(value) << ' ';
    } else {
      std::cout << value << ' ';
    }
  };
  (show_one(values), ...);
  std::cout << "|\n";
}

void use_positions() {
  show(Color::white, Color::black, opponent(Color::white), Role::none, Role::pawn, Role::knight,
       Role::bishop, Role::rook, Role::queen, Role::king);
  Setup setup{{}, Color::white, {true, false, false, false}, Square{20}};
  setup.men[4] = Piece{Role::king, Color::white};
  setup.men[60] = {.role = Role::king, .color = Color::black};
  setup.men[0] = {Role::rook};
  std::vector<std::string> warnings;
  const Position position(setup, &warnings);
  const auto [men, turn, castling, en_passant] = position.setup();
  show(warnings.size(), men[0] == setup.men[0], turn, castling[0], en_passant.has_value());
  const Move move = position.legal_moves().front();
  const auto [from, to, promotion] = move;
  show(position.turn(), position.in_check(), position.is_checkmate(), from, to, promotion);
  show(to_fen(position.after(move), 1, 2), to_san(position, move), to_uci(move),
       parse_move(position, "Ra2") == Move{0, 8, Role::none},
       parse_fen(to_fen(position), &warnings) == Position(position.setup()));
  try {
    parse_fen("8/8");
  } catch (const std::runtime_error& error) {
    show(dynamic_cast<const InputError&>(error).line(), InputError("cause", 3).line(),
         InputError("cause").what());
  }
}

void use_mates() {
  const std::atomic<bool> cancel = false;
  const auto on_progress = [](const Progress& progress) {
    const auto [lower_bound, nodes] = progress;
    if (lower_bound < 0) show(nodes);
  };
  const Budget budget{100.0, std::size_t{1} << 24, 2, &cancel, on_progress, true};
  show(*budget.seconds, budget.memory_bytes, budget.threads, budget.cancel->load(),
       budget.on_progress != nullptr, budget.portable,
       Progress{.lower_bound = 1, .nodes = 2}.nodes);
  show(Status::solved, Status::none, Status::undecided, Shortage::time, Shortage::memory,
       Shortage::cancelled, mate::longest_mate >= 120);
  const Position position = parse_fen("k7/8/2K5/8/8/8/8/1R6 w - -");
  const mate::Options options{3, false, true, true};
  show(options.max_moves, options.first, options.tree, options.tries, mate::Options{}.max_moves);
  const mate::Result result = mate::solve(position, options, budget);
  show(result.status, result.moves, result.shortest, to_uci(result.keys[0]), result.solution.size(),
       result.no_mate_within, result.nodes > 0, result.shortage.has_value());
  const mate::Tree& tree = *result.tree;
  const mate::Variation& variation = tree.variations.front();
  const auto& [defence, answer] = variation;
  const mate::Try& attempt = result.tries.front();
  show(to_uci(tree.move), tree.threat.size(), to_uci(defence), to_uci(answer.move),
       to_uci(attempt.move), to_uci(attempt.refutation), variation.defence == defence,
       variation.answer.variations.size());
  show(mate::mating_moves(position).size(), mate::solve(position).moves);
}

void use_walks() {
  walk::Grid grid;
  for (const char* row : {"KCQ", ".#.", ".P."}) grid.add_row(row);
  show(walk::max_side, walk::max_toll, grid.rows(), grid.columns(), grid.at(walk::Cell{0, 1}),
       grid.symbols());
  const walk::Rules rules{{{'P', 1}, {'C', 2}}, 9, false};
  show(rules.tolls.size(), *rules.lives, rules.diagonal,
       walk::Options{.tradeoffs = true}.tradeoffs);
  const walk::Result result = walk::solve(grid, rules, {true}, {});
  const walk::Walk& best = *result.walk;
  show(result.status, result.lower_bound, result.shortage.has_value(), best.toll, best.paid,
       best.start == walk::Cell{}, best.steps[0], walk::solve(grid).walk->toll);
  best.for_each_cell([](walk::Cell cell) { show(cell.row, cell.column); });
  const walk::Tradeoff& dearest = result.tradeoffs.back();
  show(dearest.toll, dearest.moves, dearest == walk::Tradeoff{2, 2});
}

void use_tours() {
  const tour::Man rook{.square = tour::Square{.file = 0, .rank = 0}, .piece = {Role::rook}};
  tour::Puzzle puzzle{4, 3, {rook}, "land", {{1, 1}}, tour::Square{1, 2}, std::nullopt, true, true};
  show(tour::max_side, tour::max_targets, puzzle.files, puzzle.ranks, puzzle.men.size(),
       puzzle.rules, puzzle.targets.size(), puzzle.end->rank, puzzle.end_beside.has_value(),
       puzzle.avoid_attacked, puzzle.ordered);
  const tour::Result result = tour::solve(puzzle, tour::Options{.count = true, .list = 5}, {});
  const tour::Route& route = *result.solution;
  show(result.status, result.lower_bound, *result.count, result.count_overflows,
       result.routes.size(), result.shortage.has_value(), route[0].from.file, route[0].to.rank,
       route[0].promotion, route[0] == tour::Move{{0, 0}, {0, 1}});
  puzzle.men[0].piece.role = Role::bishop;
  const tour::Result none = tour::solve(puzzle);
  show(none.status, none.reason.empty(), none.unreachable[0] == tour::Square{1, 2});
}

}  // namespace

int main() {
  use_positions();
  use_mates();
  use_walks();
  use_tours();
}
