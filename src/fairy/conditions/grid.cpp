#include "fairy/conditions/all.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {
namespace {

void leave_the_cell(const Variant& /*variant*/, Kind /*kind*/, Color /*side*/,
                    std::vector<Route>& routes) {
  constexpr int within_a_cell = 0b001001;
  std::erase_if(routes,
                [](const Route& route) { return ((route.from ^ route.to) & ~within_a_cell) == 0; });
}

}  // namespace

constexpr Condition grid_condition{
    "GridChess", "gridchess grid gitterschach grille", "",
    "The board is cut into 16 cells of 2 x 2 squares, and every move must leave its cell."};
const Rule grid{.name = grid_condition.name, .reshape = leave_the_cell};

}  // namespace mansuba::fairy
