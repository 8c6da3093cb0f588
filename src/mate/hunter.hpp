#pragma once

#include <memory>

#include "endgame/oracle.hpp"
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

/// What one thread's hunts work with.
struct HuntTools {
  search::Table& table;
  /// Solves the short ends of lines. Its `node_limit` stops the hunt.
  search::Searcher& searcher;
  endgame::Oracle& oracle;
  MemoryPool& memory;
};

/// Hunters of different `style` favour different lines.
std::unique_ptr<Hunter> make_proof_number_hunter(const HuntTools& tools, int style, bool portable);
std::unique_ptr<Hunter> make_widening_hunter(const HuntTools& tools, int style, bool portable);

}  // namespace mansuba::mate
