#include "retro/log_entry.hpp"

#include "mansuba/text.hpp"

namespace mansuba::retro {
namespace {

/// Strategies with more games than this are searched again on resuming.
constexpr std::size_t most_lines = 2000;

std::string digest_of(std::span<const Strategy> strategies) {
  std::array<std::uint64_t, 2> digest{1, 2};
  const auto add = [&digest](auto... values) {
    for (const std::uint64_t value : {static_cast<std::uint64_t>(values)...})
      digest = {mix_bits(digest[0] + value + 1) + digest[1], mix_bits(digest[1] ^ digest[0])};
  };
  for (const Strategy& strategy : strategies) {
    for (const Fate& fate : strategy.fates) {
      add(fate.end, fate.is_taken, fate.is_taken_en_passant, fate.castling + 1, fate.promotion,
          fate.promotion_square, fate.captures, fate.pawn_captures);
      for (int place = 0; place < fate.captures; ++place) add(fate.victims[place]);
    }
  }
  return concat(digest[0] >> 1, '-', digest[1] >> 1);
}

}  // namespace

LogEntry::LogEntry(search::Notebook* notebook, int plies, std::span<const Strategy> strategies,
                   const search::LineFound& found)
    : notebook_(notebook), found_(found) {
  if (notebook == nullptr) return;
  topic_ = concat("games-", plies);
  name_ = digest_of(strategies);
  keep_ = [this](std::span<const Move> line, bool reaches_goal) {
    found_(line, reaches_goal);
    const std::lock_guard lock(mutex_);
    if (lines_.size() <= most_lines) lines_.push_back({{line.begin(), line.end()}, reaches_goal});
  };
}

bool LogEntry::recall() const {
  const auto lines = notebook_ != nullptr ? notebook_->recall(topic_, name_) : std::nullopt;
  if (!lines) return false;
  for (const search::FoundLine& line : *lines) found_(line.moves, line.reaches_goal);
  return true;
}

std::unique_ptr<search::TableLog> LogEntry::follow(search::Table& table) const {
  if (notebook_ == nullptr) return nullptr;
  return notebook_->follow(concat(topic_, '-', name_), table, search::Notebook::Keeps::failures);
}

void LogEntry::finish() {
  const std::lock_guard lock(mutex_);
  if (notebook_ != nullptr && lines_.size() <= most_lines) notebook_->finish(topic_, name_, lines_);
}

}  // namespace mansuba::retro
