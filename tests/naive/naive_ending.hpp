#pragma once

#include <map>
#include <set>

#include "naive/mailbox.hpp"

namespace naive {

/// Every position that can follow from one of king and pawn against king, as far as the pawn lasts.
class Ending {
 public:
  explicit Ending(const Mailbox& start);

  int number_of(const Mailbox& board);
  /// Those in which White forces mate, if Black may claim a draw in any of `draws`. It goes over
  /// them all until nothing changes.
  [[nodiscard]] std::vector<bool> wins_without(const std::set<int>& draws) const;

  std::vector<Mailbox> boards;

 private:
  std::map<std::string, int> numbers_;
  std::vector<std::vector<int>> next_;
  std::vector<bool> is_won_outright_;
};

}  // namespace naive
