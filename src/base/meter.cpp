#include "base/meter.hpp"

#include <algorithm>

namespace mansuba {
namespace {

constexpr std::uint64_t nodes_between_checks = 4096;
constexpr double seconds_between_reports = 0.1;
constexpr double seconds_per_node = 50e-9;

}  // namespace

Meter::Meter(const Budget& budget)
    : budget_(budget),
      start_(budget.seconds || budget.on_progress ? Clock::now() : Clock::time_point{}),
      next_report_seconds_(seconds_between_reports),
      next_check_(nodes_between_checks) {}

void Meter::allow_nodes(std::uint64_t nodes) { last_node_ = nodes_ + std::min(nodes, ~nodes_); }

bool Meter::has_time_for(std::uint64_t nodes) const {
  return nodes_ + nodes <= last_node_ &&
         (!budget_.seconds ||
          elapsed_seconds() + static_cast<double>(nodes) * seconds_per_node < *budget_.seconds);
}

double Meter::elapsed_seconds() const {
  return std::chrono::duration<double>(Clock::now() - start_).count();
}

void Meter::reserve(std::size_t bytes) {
  if (bytes > spare_bytes()) throw OutOfBudget{Shortage::memory};
  reserved_ += bytes;
}

void Meter::check() {
  next_check_ = nodes_ + nodes_between_checks;
  if (budget_.cancel != nullptr && budget_.cancel->load(std::memory_order_relaxed)) {
    throw OutOfBudget{Shortage::cancelled};
  }
  if (nodes_ > last_node_) throw OutOfBudget{Shortage::time};
  if (!budget_.seconds && !budget_.on_progress) return;
  const double elapsed = elapsed_seconds();
  if (budget_.seconds && elapsed >= *budget_.seconds) throw OutOfBudget{Shortage::time};
  if (budget_.on_progress && elapsed >= next_report_seconds_) {
    next_report_seconds_ = elapsed + seconds_between_reports;
    if (look_) look_();
    budget_.on_progress({lower_bound_, nodes_});
  }
}

}  // namespace mansuba
