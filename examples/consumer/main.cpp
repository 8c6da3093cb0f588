#include <iostream>
#include <mansuba/mate.hpp>
#include <mansuba/notation.hpp>
#include <mansuba/tour.hpp>
#include <mansuba/walk.hpp>

int main() {
  using namespace mansuba;

  const Position position = parse_fen("kbK5/pp6/1P6/8/8/8/8/R7 w - -");
  const mate::Result mate = mate::solve(position, {.max_moves = 3}, {.seconds = 10});
  if (mate.status != Status::solved) return 1;
  std::cout << "mate in " << mate.moves << " by " << to_san(position, mate.keys[0]) << '\n';

  walk::Grid grid;
  grid.add_row("KPC");
  grid.add_row("TPQ");
  std::cout << "toll " << walk::solve(grid).walk->toll << '\n';

  const tour::Puzzle corner_to_corner{
      .men = {{{0, 0}, {Role::knight, Color::white}}}, .rules = "land", .targets = {{7, 7}}};
  std::cout << tour::solve(corner_to_corner).solution->size() << " knight moves\n";
}
