#pragma once

#include "base/memory_pool.hpp"
#include "base/meter.hpp"
#include "mansuba/proof.hpp"
#include "mate/strategy.hpp"

namespace mansuba::mate {

/// Follows `strategy` against every defence, for a mate within `moves` that starts with `key`.
/// Without a key, the side to move is the one that gets mated. The proof counts against `memory`
/// from then on. Throws `OutOfBudget` and `std::bad_alloc`.
proof::Proof make_certificate(const Position& position, std::optional<Move> key, int moves,
                              Strategy& strategy, Meter& meter, MemoryPool& memory);

}  // namespace mansuba::mate
