// Example, with <mansuba/read.hpp> and <mansuba/session.hpp>:
//   Overview overview;
//   overview.add(Session().solve(read_text("white Kb6 Rg1h1 black Ka8 #1")[0])[0]);
//   assert(contains(overview.text(), "Needs a look"));
#pragma once

#include <map>

#include "mansuba/audit.hpp"

namespace mansuba {

/// The parts of a tested collection, counted by stipulation and verdict, and those that need a
/// look.
class Overview {
 public:
  /// Of a chess record, or of one that is invalid.
  void add(const Audit& audit);
  /// Of the records that follow.
  void add(const Overview& later);
  [[nodiscard]] std::string text() const;

 private:
  /// The last is the number of parts.
  using Counts = std::array<std::size_t, verdict_names.size() + 1>;

  /// By genre, length and name.
  std::map<std::tuple<int, int, std::string>, Counts> rows_;
  std::string to_look_at_;
};

}  // namespace mansuba
