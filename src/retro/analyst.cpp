#include "retro/analyst.hpp"

#include "retro/player.hpp"

namespace mansuba::retro {

Analyst::Analyst(Meter* meter, const Board& diagram, std::size_t bytes, Deductions deductions)
    : Worker(meter),
      deductions_(deductions),
      terrain_(diagram, deductions.unmoved_men ? unmoved_men(diagram) : 0),
      pairs_(bytes / 4 * 3, deductions.checks),
      table_(bytes / 4) {}

bool Analyst::has_strategies(const Strategy& open, BySide moves, int count) {
  CaptureChooser(moves, terrain_, [this](int work) {
    node_limit.tick(work);
  }).choose(open, Outlook().ranges(), [&count](auto&&...) { return --count > 0; });
  return count == 0;
}

bool Analyst::find_pairs() {
  const Pairs::Outcome outcome =
      deductions_.pairs ? pairs_.find(routes_, node_limit) : Pairs::Outcome::too_large;
  has_pairs_ = outcome == Pairs::Outcome::found;
  return outcome != Pairs::Outcome::refuted;
}

std::optional<Outlook> Analyst::look_ahead(const Strategy& open, BySide moves) {
  if (!routes_.build(open, moves, terrain_, deductions_.standing_men) || !find_pairs())
    return std::nullopt;
  return has_pairs_ ? Outlook(open, routes_, pairs_.table(), terrain_) : Outlook();
}

bool Analyst::try_to_play(const Strategy& strategy, int plies, const Board* last_stop,
                          const search::LineFound& found) {
  constexpr std::uint64_t nodes_for_one_thread = 1'000'000;
  const bool has_routes =
      routes_.build(strategy, moves_in(plies), terrain_, deductions_.standing_men);
  node_limit.tick(100 + routes_.links().size());
  if (!has_routes) return true;
  table_.clear();
  has_pairs_ = false;
  const auto play_within = [&](std::uint64_t nodes) {
    const auto search = [&] {
      play(plies, {table_, node_limit, found, last_stop});
      return true;
    };
    return node_limit.within(nodes, search).has_value();
  };
  // Finding the pairs takes some ten times as long as this.
  if (!deductions_.is_eager && play_within(4 * routes_.links().size())) return true;
  const std::uint64_t before = node_limit.nodes();
  return !find_pairs() ||
         play_within(std::max(nodes_for_one_thread, 4 * (node_limit.nodes() - before)));
}

bool Analyst::prepare(const Strategy& strategy, int plies) {
  return routes_.build(strategy, moves_in(plies), terrain_, deductions_.standing_men) &&
         find_pairs();
}

void Analyst::play(int plies, const Setting& setting) const {
  play_games(routes_, has_pairs_ ? &pairs_.table() : nullptr, plies, setting);
}

}  // namespace mansuba::retro
