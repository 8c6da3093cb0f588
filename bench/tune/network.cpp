#include "mate/network.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

#include "base/random.hpp"
#include "tune/fit.hpp"

namespace mansuba::tune {
namespace {

using Row = std::array<float, mate::unit_count>;

/// In floating point, on traits that are scaled to a mean of 0 and a variance of 1.
class Network {
 public:
  explicit Network(const Examples& training)
      : width_(training.names.size()), rows_(width_ + 1), means_(width_), factors_(width_) {
    const auto count = static_cast<double>(training.choices.size());
    for (std::size_t trait = 1; trait < width_; ++trait) {
      double sum = 0;
      double squares = 0;
      for (const Choice& one : training.choices) {
        sum += one.traits[trait];
        squares += one.traits[trait] * one.traits[trait];
      }
      means_[trait] = static_cast<float>(sum / count);
      factors_[trait] =
          static_cast<float>(1 / std::sqrt(squares / count - sum * sum / count / count + 1));
    }
    factors_[0] = 1.0F / 8;
    for (Row& row : rows_) {
      for (float& weight : row) weight = static_cast<float>(random_.between(-200, 200)) / 1000;
    }
  }

  /// Adam, with a rate that falls to 0 and a little decay of the weights.
  void train(const Examples& training, int steps, float rate) {
    constexpr int batch = 256;
    std::vector<double> bounds;
    bounds.reserve(training.choices.size());
    double sum = 0;
    for (const Choice& one : training.choices) bounds.push_back(sum += one.importance);
    std::vector<Row> momentum(rows_.size());
    std::vector<Row> variance(rows_.size());
    for (int step = 0; step < steps; ++step) {
      std::vector<Row> gradient(rows_.size());
      for (int made = 0; made < batch; ++made) {
        const double place = bounds.back() * static_cast<double>(random_.next() >> 11) * 0x1p-53;
        add_gradient(
            training
                .choices[std::lower_bound(bounds.begin(), bounds.end(), place) - bounds.begin()],
            gradient);
      }
      const float now = rate * static_cast<float>(steps - step) / static_cast<float>(steps);
      for (std::size_t index = 0; index < rows_.size() * mate::unit_count; ++index) {
        const auto at = [index](std::vector<Row>& rows) -> float& {
          return rows[index / mate::unit_count][index % mate::unit_count];
        };
        at(momentum) = 0.9F * at(momentum) + 0.1F * at(gradient);
        at(variance) = 0.99F * at(variance) + 0.01F * at(gradient) * at(gradient);
        at(rows_) -= now * (at(momentum) / (std::sqrt(at(variance)) + 1e-6F) + 0.03F * at(rows_));
      }
    }
  }

  [[nodiscard]] double loss(const Examples& examples) const {
    double sum = 0;
    double importance = 0;
    for (const Choice& one : examples.choices) {
      const double cost = cost_of(units_of(one));
      sum += one.importance * std::log2(1 + std::exp(one.shares[0] > 0 ? cost : -cost));
      importance += one.importance;
    }
    return sum / importance;
  }

  /// The trait then always counts as its mean.
  void drop(std::size_t trait) { factors_[trait] = 0; }

  /// In the scale of `mate::Units`.
  void write(const std::vector<std::string_view>& names, Fit& fit) const {
    Row constant{};
    const auto add = [&](std::string_view name, const Row& row, double factor) {
      std::vector<int>& weights = fit.weights.emplace_back(name, mate::unit_count).second;
      for (std::size_t unit = 0; unit < row.size(); ++unit)
        weights[unit] = static_cast<int>(std::lround(row[unit] * factor));
      return weights;
    };
    for (std::size_t trait = 1; trait < width_; ++trait) {
      const std::vector<int> weights =
          add(names[trait], rows_[trait], factors_[trait] * mate::Units::unit_scale);
      for (std::size_t unit = 0; unit < constant.size(); ++unit)
        constant[unit] -= static_cast<float>(weights[unit]) * means_[trait];
    }
    for (std::size_t unit = 0; unit < constant.size(); ++unit)
      constant[unit] += rows_[0][unit] * mate::Units::unit_scale;
    add(names[0], constant, 1.0 / 8);
    add("output", rows_.back(), std::numbers::log2e * mate::Units::scale / mate::Units::unit_scale);
  }

 private:
  [[nodiscard]] float input(const Choice& one, std::size_t trait) const {
    return (one.traits[trait] - means_[trait]) * factors_[trait];
  }

  [[nodiscard]] Row units_of(const Choice& one) const {
    Row units{};
    for (std::size_t trait = 0; trait < width_; ++trait) {
      const float value = input(one, trait);
      for (std::size_t unit = 0; unit < units.size(); ++unit)
        units[unit] += value * rows_[trait][unit];
    }
    for (float& unit : units) unit = std::max(unit, 0.0F);
    return units;
  }

  /// The natural logarithm of the odds against the move.
  [[nodiscard]] float cost_of(const Row& units) const {
    return std::inner_product(units.begin(), units.end(), rows_.back().begin(), 0.0F);
  }

  void add_gradient(const Choice& one, std::vector<Row>& gradient) const {
    const Row units = units_of(one);
    const float error = one.shares[0] - 1 / (1 + std::exp(cost_of(units)));
    Row back{};
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
      gradient.back()[unit] += error * units[unit];
      back[unit] = units[unit] > 0 ? error * rows_.back()[unit] : 0;
    }
    for (std::size_t trait = 0; trait < width_; ++trait) {
      const float value = input(one, trait);
      for (std::size_t unit = 0; unit < units.size(); ++unit)
        gradient[trait][unit] += value * back[unit];
    }
  }

  std::size_t width_;
  /// One for each trait, and then the output's.
  std::vector<Row> rows_;
  std::vector<float> means_;
  std::vector<float> factors_;
  Random random_{1};
};

double blind_loss_of(const Examples& examples) {
  double good = 0;
  double all = 0;
  for (const Choice& one : examples.choices) {
    good += one.importance * one.shares[0];
    all += one.importance;
  }
  const double share = good / all;
  return -share * std::log2(share) - (1 - share) * std::log2(1 - share);
}

}  // namespace

Fit fit_network(const Examples& training, const Examples& test, double least_gain) {
  Network network(training);
  network.train(training, 30'000, 0.006F);
  Fit result{{}, blind_loss_of(test), network.loss(test)};
  for (std::size_t trait = 1; trait < training.names.size(); ++trait) {
    Network fewer = network;
    fewer.drop(trait);
    const double loss = fewer.loss(test);
    if (loss - result.loss >= least_gain * (result.blind_loss - result.loss)) continue;
    network = fewer;
    result.loss = loss;
  }
  network.train(training, 10'000, 0.002F);
  result.loss = network.loss(test);
  network.write(training.names, result);
  return result;
}

}  // namespace mansuba::tune
