#pragma once

#include <memory>

#include "search/searcher.hpp"

namespace mansuba::mate {

/// Looks for any mate, likeliest lines first. It only ever proves mates, into the shared table;
/// that it gives up proves nothing.
class Hunter {
 public:
  Hunter() = default;
  Hunter(const Hunter&) = delete;
  Hunter& operator=(const Hunter&) = delete;
  virtual ~Hunter() = default;

  /// Whether a mate within `moves` was proved. After `search::Interrupted`, a new call carries on.
  virtual bool hunt(const chess::Board& board, int moves) = 0;
};

/// `searcher` solves the short ends of lines, and its node_limit stops the hunt. Hunters of
/// different `style` favour different lines.
std::unique_ptr<Hunter> make_hunter(search::Shared& shared, search::Searcher& searcher,
                                    std::size_t max_bytes, int style, bool portable);

}  // namespace mansuba::mate
