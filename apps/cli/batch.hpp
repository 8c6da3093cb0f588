#pragma once

#include "cli/options.hpp"
#include "mansuba/write.hpp"

namespace mansuba::cli {

enum class Summary : std::uint8_t { never, for_several, always };

/// What makes one command's run differ from another's.
struct Batch {
  ReadOptions read{};
  Question question{};
  Spelling spelling{};
  std::string_view record_noun = "puzzle";
  Summary summary = Summary::for_several;
  /// In games: of a player's moves in a row with a mate, only the first that is chosen.
  bool one_per_combination = false;
};

struct Command {
  BatchOptions options;
  Batch batch;
};

/// Answers every record of every input, prints the reports in input order, and returns the exit
/// status.
int run_batch(Command command);

}  // namespace mansuba::cli
