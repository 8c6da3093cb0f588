#pragma once

#include <memory>

#include "endgame/oracle.hpp"
#include "search/searcher.hpp"

namespace mansuba::mate {

/// Looks for any mate, likeliest lines first. It only ever proves mates, into the shared table;
/// that it gives up proves nothing.
class SelectiveSearch {
 public:
  SelectiveSearch() = default;
  SelectiveSearch(const SelectiveSearch&) = delete;
  SelectiveSearch& operator=(const SelectiveSearch&) = delete;
  virtual ~SelectiveSearch() = default;

  /// Whether a mate within `moves` was proved. After `search::Interrupted`, a new call carries on.
  virtual bool prove(const chess::Board& board, int moves) = 0;
};

/// What one thread's selective searches work with.
struct SearchTools {
  search::Table& table;
  /// Solves the short ends of lines. Its `node_limit` stops the selective search.
  search::Searcher& searcher;
  endgame::Oracle& oracle;
  MemoryPool& memory;
};

/// Searches of different `style` favour different lines.
std::unique_ptr<SelectiveSearch> make_proof_number_search(const SearchTools& tools, int style,
                                                          bool portable);
std::unique_ptr<SelectiveSearch> make_widening_search(const SearchTools& tools, int style,
                                                      bool portable);

}  // namespace mansuba::mate
