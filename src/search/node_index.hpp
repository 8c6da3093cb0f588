#pragma once

#include <unordered_map>

#include "search/key.hpp"

namespace mansuba::search {

/// A position with so much of the play left.
struct Stage {
  Key key;
  int left;

  friend bool operator==(const Stage&, const Stage&) = default;

  struct Hash {
    std::size_t operator()(const Stage& stage) const { return stage.key.hash + stage.left; }
  };
};

template <class Value>
using StageMap = std::unordered_map<Stage, Value, Stage::Hash>;

/// What an entry of such a map takes, beside its value.
inline constexpr std::size_t stage_entry_bytes = sizeof(Stage) + 6 * sizeof(void*);

}  // namespace mansuba::search
