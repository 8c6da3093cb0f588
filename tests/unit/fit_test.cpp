#include "tune/fit.hpp"

#include <cmath>

#include "search/weight.hpp"
#include "unit/support.hpp"

namespace mansuba::test {
namespace {

/// Between two moves, where the first trait costs 64 and the second is noise.
tune::Examples examples(Random& random) {
  tune::Examples made;
  while (made.choices.size() < 500) {
    tune::Choice& choice = made.choices.emplace_back();
    const std::array counts{random.below(3), random.below(3)};
    for (std::size_t move = 0; move < 2; ++move) {
      tune::Traits traits;
      traits.add(search::Weight("real", {}), counts[move]);
      traits.add(search::Weight("noise", {}), random.below(3));
      made.add_move(choice, traits, 1 / (1 + std::exp2(2 * (counts[move] - counts[1 - move]))));
    }
  }
  return made;
}

TEST(Tuner, FindsAWeightAndDropsOneThatDoesNothing) {
  Random random(1);
  const tune::Examples training = examples(random);
  const tune::Fit fit = tune::fit_sum(training, examples(random), 0.01);
  EXPECT_NEAR(fit.weights[0].second[0], 64, 3);  // the fit shrinks weights a little
  EXPECT_EQ(fit.weights[1].second[0], 0);
  EXPECT_LT(fit.loss, fit.blind_loss);
}

}  // namespace
}  // namespace mansuba::test
