// Example:
//   std::vector<Record> records = read_text("k7/8/1K6/8/8/8/8/7R w\nr7/8/8/8/8/6k1/8/7K b");
//   Duplicates seen;
//   assert(!seen.first_like(records[0], 1) && seen.first_like(records[1], 2) == 1U);
#pragma once

#include <unordered_map>

#include "mansuba/read.hpp"

namespace mansuba {

/// Two parts have the same text if they differ only in what cannot matter to their play: by a
/// mirror, or by the exchange of colours. It is not for storing.
std::string identity_of(const problem::Part& part);

/// Finds the problems that a collection has more than once, in time that grows with its size.
class Duplicates {
 public:
  /// The number of the first record that was given with the same diagram, stipulation and
  /// conditions. If there is none, this one is remembered by its `number`.
  std::optional<std::size_t> first_like(const Record& record, std::size_t number);
  /// Sets `duplicate_of` in the entry's origin. That parses it, which is then not done again.
  void mark(Entry& entry);

 private:
  std::unordered_map<std::string, std::size_t> firsts_;
};

}  // namespace mansuba
