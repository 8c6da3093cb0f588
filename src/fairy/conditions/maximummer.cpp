// These only choose among the legal moves, and need no rule.
#include "fairy/conditions/all.hpp"

namespace mansuba::fairy {

constexpr Condition maximummer_condition{
    "Maximummer", "maximummer laengstzueger längstzüger maximum", "",
    "As BlackMaximummer, for the side that has Black's role. Where that side plays a series, it "
    "binds the other."};

constexpr Condition black_maximummer_condition{
    "BlackMaximummer", "blackmaximummer schwarzerlaengstzueger schwarzerlängstzüger noirmaximum",
    "",
    "Black must make one of the longest legal moves, measured between the centres of the "
    "squares. Castling counts 4 or 5. Checks are as usual."};

constexpr Condition white_maximummer_condition{
    "WhiteMaximummer", "whitemaximummer weisserlaengstzueger weißerlängstzüger blancmaximum", "",
    "The same for White."};

}  // namespace mansuba::fairy
