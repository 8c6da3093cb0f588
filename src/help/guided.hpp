#pragma once

#include <functional>
#include <memory>
#include <span>

#include "help/travel.hpp"
#include "search/notebook.hpp"
#include "search/searcher.hpp"

namespace mansuba::help {

using search::LineFound;

/// One thread's search for the solutions that end in any of a batch of finales.
class GuidedSearch {
 public:
  GuidedSearch() = default;
  GuidedSearch(const GuidedSearch&) = delete;
  GuidedSearch& operator=(const GuidedSearch&) = delete;
  virtual ~GuidedSearch() = default;

  /// It may give other solutions too. `visits` is for this batch alone. Threads may share it, and
  /// start at different moves by their `share`, from 0 to 1.
  virtual void search(std::span<const Finale> finales, int plies, search::Table& visits,
                      double share, const LineFound& found) = 0;
};

std::unique_ptr<GuidedSearch> make_guided_search(const Cast& cast, Travel& travel,
                                                 search::NodeLimit& node_limit, bool portable);

}  // namespace mansuba::help
