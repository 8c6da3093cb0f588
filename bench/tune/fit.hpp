#pragma once

#include <string>
#include <vector>

namespace mansuba::tune {

/// The traits of one move. It takes the place of a `search::Cost`.
class Traits {
 public:
  template <class Weight>
  void add_eighths(const Weight& weight, int eighths) {
    names.push_back(weight.name);
    values.push_back(static_cast<float>(eighths));
  }
  template <class Weight>
  void add(const Weight& weight, int count) {
    add_eighths(weight, 8 * count);
  }

  std::vector<std::string_view> names;
  std::vector<float> values;
};

/// Moves that compete, each with the share that a perfect model would give it. For a network it is
/// one move, whose share is 1 if it belongs to a solution.
struct Choice {
  /// A row for each move.
  std::vector<float> traits;
  std::vector<float> shares;
  float importance = 1;
};

struct Examples {
  /// Every move of a model is described by the same traits, in the same order.
  void add_move(Choice& choice, const Traits& traits, double share);
  void add(const Examples& others);

  std::vector<std::string_view> names;
  std::vector<Choice> choices;
};

struct Fit {
  /// By name. Those of a trait that is dropped are 0.
  std::vector<std::pair<std::string_view, std::vector<int>>> weights;
  /// The cross-entropy on the test examples, in bits: with no weights, and with these.
  double blind_loss;
  double loss;
};

/// Multinomial logistic regression on `training`, by Newton's method. Then it drops weights one by
/// one, for as long as that costs less than `least_gain` of what the model gains on `test`.
Fit fit_sum(const Examples& training, const Examples& test, double least_gain);
/// The same for a `mate::Units`, by gradient descent. The first trait must be a constant 1.
Fit fit_network(const Examples& training, const Examples& test, double least_gain);

}  // namespace mansuba::tune
