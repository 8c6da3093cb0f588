#pragma once

#include <cassert>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>

#include "mansuba/budget.hpp"

namespace mansuba {

/// Holds one thread's search to a `Budget`.
class Meter {
 public:
  explicit Meter(const Budget& budget);

  /// Counts `work` nodes of some tens of nanoseconds each. Throws `OutOfBudget`.
  void tick(std::uint64_t work = 1) {
    nodes_ += work;
    if (nodes_ >= next_check_) [[unlikely]] {
      check();
    }
  }

  /// Throws `OutOfBudget` if the time is up or the search is cancelled.
  void check();

  /// From now on, more than so many further nodes count as running out of time.
  void allow_nodes(std::uint64_t nodes);
  /// Whether so many nodes are likely to fit in what is left.
  [[nodiscard]] bool has_time_for(std::uint64_t nodes) const;

  /// Call before allocating. Throws `OutOfBudget`.
  void reserve(std::size_t bytes);
  void release(std::size_t bytes) {
    assert(bytes <= reserved_);
    reserved_ -= bytes;
  }
  [[nodiscard]] std::size_t spare_bytes() const { return budget_.memory_bytes - reserved_; }

  /// `look` is called before each report of progress. The search could end there, so its result is
  /// fit to be read.
  void watch(std::function<void()> look) { look_ = std::move(look); }
  void report_lower_bound(std::int64_t bound) { lower_bound_ = bound; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] double elapsed_seconds() const;

  const Budget& budget_;
  Clock::time_point start_;
  double next_report_seconds_;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_check_;
  std::uint64_t last_node_ = ~std::uint64_t{0};
  std::size_t reserved_ = 0;
  std::int64_t lower_bound_ = 0;
  std::function<void()> look_;
};

/// Memory that counts against a meter for as long as this object lives.
class Reservation {
 public:
  explicit Reservation(Meter& meter, std::size_t bytes = 0) : meter_(meter) { resize(bytes); }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { meter_.release(bytes_); }

  void resize(std::size_t bytes) {
    if (bytes > bytes_) {
      meter_.reserve(bytes - bytes_);
    } else {
      meter_.release(bytes_ - bytes);
    }
    bytes_ = bytes;
  }
  void grow(std::size_t bytes) { resize(bytes_ + bytes); }

 private:
  Meter& meter_;
  std::size_t bytes_ = 0;
};

/// Runs `search`, and says which budget ran out, if one did. A refused allocation counts as memory.
template <class Search>
std::optional<Shortage> run_within_budget(const Search& search) {
  try {
    search();
    return std::nullopt;
  } catch (const OutOfBudget& out) {
    return out.shortage;
  } catch (const std::bad_alloc&) {
    return Shortage::memory;
  }
}

/// A solver's result, unless it is undecided.
template <class Result>
Result decided(Result result) {
  if (result.shortage) throw OutOfBudget{*result.shortage};
  return result;
}

inline Status status_of(std::optional<Shortage> shortage, bool has_solution) {
  if (shortage) return Status::undecided;
  return has_solution ? Status::solved : Status::none;
}

}  // namespace mansuba
