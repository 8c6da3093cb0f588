#pragma once

#include <string>

#include "mansuba/mate.hpp"

/// Each returns what is wrong with a result, or an empty string.
namespace naive {

/// Replays the main line and the tree on a mailbox, with no search.
std::string fault_in_proof(const std::string& fen, const mansuba::mate::Result& result);

/// Compares the length and the keys with a search of everything.
std::string fault_in_keys(const std::string& fen, int max_moves,
                          const mansuba::mate::Result& result);

}  // namespace naive
