#pragma once

#include <cstddef>

/// The processes below this one. Without Linux's /proc and prctl, only direct children are known.
namespace mansuba::cli {

/// Makes a process whose parent ends a child of this one, so that none gets away.
void adopt_orphans();
void die_with_parent();

std::size_t resident_bytes_of_descendants();

/// Returns once all have ended.
void kill_descendants();

}  // namespace mansuba::cli
