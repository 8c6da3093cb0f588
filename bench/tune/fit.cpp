#include "tune/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>

namespace mansuba::tune {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

/// A cost of 256 halves the odds.
constexpr double per_cost = std::numbers::ln2 / 256;

std::span<const float> row_of(const Choice& choice, std::size_t move, std::size_t width) {
  return std::span(choice.traits).subspan(move * width, width);
}

void find_odds(const Choice& choice, const Vector& weights, Vector& odds) {
  odds.clear();
  for (std::size_t move = 0; move < choice.shares.size(); ++move) {
    const auto row = row_of(choice, move, weights.size());
    odds.push_back(-per_cost * std::inner_product(row.begin(), row.end(), weights.begin(), 0.0));
  }
  const double most = *std::max_element(odds.begin(), odds.end());
  for (double& each : odds) each = std::exp(each - most);
  const double sum = std::accumulate(odds.begin(), odds.end(), 0.0);
  for (double& each : odds) each /= sum;
}

double loss_of(const Examples& examples, const Vector& weights) {
  double loss = 0;
  double importance = 0;
  Vector odds;
  for (const Choice& choice : examples.choices) {
    find_odds(choice, weights, odds);
    for (std::size_t move = 0; move < odds.size(); ++move)
      loss -= choice.importance * choice.shares[move] * std::log2(odds[move] + 1e-30);
    importance += choice.importance;
  }
  return loss / importance;
}

/// Exchanges a variable of a symmetric system for its right side. Done for all, it inverts.
void pivot(Matrix& matrix, std::size_t at) {
  const double divisor = std::exchange(matrix[at][at], 1);
  for (double& entry : matrix[at]) entry /= divisor;
  for (Vector& row : matrix) {
    if (&row == &matrix[at]) continue;
    const double factor = std::exchange(row[at], 0);
    for (std::size_t column = 0; column < row.size(); ++column)
      row[column] -= factor * matrix[at][column];
  }
}

/// Takes one step of Newton's method, and gives the inverse of the Hessian.
Matrix improve(const Examples& examples, Vector& weights, double damping) {
  constexpr double ridge = 1e-3;
  const std::size_t width = weights.size();
  Vector gradient(width);
  Matrix hessian(width, Vector(width));
  Vector odds;
  Vector mean;
  Vector deviation(width);
  for (const Choice& choice : examples.choices) {
    find_odds(choice, weights, odds);
    mean.assign(width, 0);
    for (std::size_t index = 0; index < choice.traits.size(); ++index)
      mean[index % width] += odds[index / width] * choice.traits[index];
    for (std::size_t move = 0; move < odds.size(); ++move) {
      for (std::size_t i = 0; i < width; ++i) {
        deviation[i] = per_cost * (choice.traits[move * width + i] - mean[i]);
        gradient[i] += choice.importance * choice.shares[move] * deviation[i];
        const double factor = choice.importance * odds[move] * deviation[i];
        for (std::size_t j = 0; j <= i; ++j) hessian[i][j] += factor * deviation[j];
      }
    }
  }
  for (std::size_t i = 0; i < width; ++i) {
    for (std::size_t j = 0; j < i; ++j) hessian[j][i] = hessian[i][j];
    hessian[i][i] += ridge;
    gradient[i] += ridge * weights[i];
  }
  for (std::size_t i = 0; i < width; ++i) pivot(hessian, i);
  for (std::size_t i = 0; i < width; ++i)
    weights[i] -=
        damping * std::inner_product(gradient.begin(), gradient.end(), hessian[i].begin(), 0.0);
  return hessian;
}

/// Sets one weight to 0, and moves the others to make up for it as well as they can.
Vector without(Vector weights, const Matrix& inverse, std::size_t dropped) {
  const double step = weights[dropped] / inverse[dropped][dropped];
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] -= step * inverse[i][dropped];
  return weights;
}

}  // namespace

void Examples::add_move(Choice& choice, const Traits& traits, double share) {
  names = traits.names;
  choice.traits.insert(choice.traits.end(), traits.values.begin(), traits.values.end());
  choice.shares.push_back(static_cast<float>(share));
}

void Examples::add(const Examples& others) {
  if (names.empty()) names = others.names;
  choices.insert(choices.end(), others.choices.begin(), others.choices.end());
}

Fit fit_sum(const Examples& training, const Examples& test, double least_gain) {
  Vector weights(training.names.size());
  const double blind_loss = loss_of(test, weights);
  Matrix inverse;
  for (const double damping : {0.5, 0.5, 0.7, 1.0, 1.0, 1.0, 1.0})
    inverse = improve(training, weights, damping);
  // The weights that do least on the training examples are tried first.
  std::vector<std::size_t> open(weights.size());
  std::iota(open.begin(), open.end(), 0);
  double loss = loss_of(test, weights);
  while (!open.empty()) {
    const auto saliency = [&](std::size_t i) { return weights[i] * weights[i] / inverse[i][i]; };
    const std::size_t weakest = *std::min_element(
        open.begin(), open.end(), [&](auto a, auto b) { return saliency(a) < saliency(b); });
    std::erase(open, weakest);
    const Vector fewer = without(weights, inverse, weakest);
    const double new_loss = loss_of(test, fewer);
    if (new_loss - loss >= least_gain * (blind_loss - loss)) continue;
    weights = fewer;
    loss = new_loss;
    pivot(inverse, weakest);
    for (std::size_t i = 0; i < weights.size(); ++i) inverse[i][weakest] = inverse[weakest][i] = 0;
  }
  Fit result{{}, blind_loss, loss};
  for (std::size_t i = 0; i < weights.size(); ++i)
    result.weights.push_back({training.names[i], {static_cast<int>(std::lround(weights[i]))}});
  return result;
}

}  // namespace mansuba::tune
