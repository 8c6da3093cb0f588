#include "audit/edits.hpp"

#include <algorithm>
#include <tuple>

namespace mansuba::audit {
namespace {

bool is_king(Piece man) { return man.role == Role::king || man.is_royal; }

int weight_of(Piece man) {
  switch (man.role) {
    case Role::none: return 0;
    case Role::pawn: return 1;
    case Role::knight:
    case Role::bishop: return 3;
    case Role::queen: return 9;
    default: return 5;
  }
}

}  // namespace

Neighbours::Neighbours(const Setup& diagram, int edits, bool only_removes) : diagram_(diagram) {
  for (const Role role : {Role::pawn, Role::knight, Role::bishop, Role::rook, Role::queen}) {
    for (const Color color : {Color::black, Color::white}) kinds_.push_back({role, color});
  }
  for (int square = 0; square < 64; ++square) {
    const Piece man = diagram.men[square];
    if (man.role == Role::none) continue;
    men_[square] = std::find(kinds_.begin(), kinds_.end(), man) - kinds_.begin();
    if (men_[square] == kinds_.size()) kinds_.push_back(man);
  }
  for (const Edit& first : edits_of(men_, only_removes)) {
    const Men once = after(men_, first);
    add(once, {first});
    for (const Edit& second : edits > 1 ? edits_of(once, only_removes) : std::vector<Edit>{})
      add(after(once, second), {first, second});
  }
  const auto sort_by = [this](const auto& rank) {
    std::sort(all_.begin(), all_.end(),
              [&](const Neighbour& a, const Neighbour& b) { return rank(a) < rank(b); });
  };
  sort_by([](const Neighbour& one) {
    const auto& [first, second] = one.edits;
    return std::tuple(one.difference, one.length(), first.from, first.to, second.from, second.to);
  });
  const auto is_same = [](const Neighbour& a, const Neighbour& b) {
    return a.difference == b.difference;
  };
  all_.erase(std::unique(all_.begin(), all_.end(), is_same), all_.end());
  sort_by([](const Neighbour& one) {
    return std::tuple(one.men, one.length(), one.weight, one.difference);
  });
}

Neighbours::Men Neighbours::after(Men men, const Edit& edit) {
  if (edit.from != off_board) men[edit.from] = 0;
  if (edit.to != off_board) men[edit.to] = edit.kind;
  return men;
}

std::vector<Neighbours::Edit> Neighbours::edits_of(const Men& men, bool only_removes) const {
  std::vector<Edit> edits;
  const auto add_to_empty_squares = [&](std::uint8_t kind, std::uint8_t from) {
    const std::uint8_t margin = kinds_[kind].role == Role::pawn ? 8 : 0;
    for (std::uint8_t to = margin; to + margin < 64 && !only_removes; ++to) {
      if (men[to] == 0) edits.push_back({kind, from, to});
    }
  };
  for (std::uint8_t from = 0; from < 64; ++from) {
    if (men[from] == 0) continue;
    if (!is_king(kinds_[men[from]])) edits.push_back({men[from], from});
    add_to_empty_squares(men[from], from);
  }
  for (std::size_t kind = 1; kind < kinds_.size(); ++kind) {
    if (!is_king(kinds_[kind])) add_to_empty_squares(kind, off_board);
  }
  return edits;
}

void Neighbours::add(const Men& men, const std::array<Edit, 2>& edits) {
  std::uint64_t difference = 0;
  int count = 0;
  int weight = 0;
  for (std::uint64_t square = 0; square < 64; ++square) {
    if (men[square] == men_[square]) continue;
    difference = difference << 16 | (square + 1) << 8 | men[square];
    count += int{men[square] != 0} - int{men_[square] != 0};
    weight += weight_of(kinds_[men[square]]) - weight_of(kinds_[men_[square]]);
  }
  if (difference != 0)
    all_.push_back(
        {difference, edits, static_cast<std::int8_t>(count), static_cast<std::int8_t>(weight)});
}

Setup Neighbours::diagram(std::size_t index) const {
  const auto& [first, second] = all_[index].edits;
  const Men men = after(after(men_, first), second);
  Setup setup = diagram_;
  for (int square = 0; square < 64; ++square) setup.men[square] = kinds_[men[square]];
  return setup;
}

std::vector<problem::Change> Neighbours::changes(std::size_t index) const {
  using Kind = problem::Change::Kind;
  std::vector<problem::Change> changes;
  for (const Edit& edit : std::span(all_[index].edits).first(all_[index].length())) {
    if (edit.from == off_board) {
      changes.push_back({.kind = Kind::add, .from = edit.to, .piece = kinds_[edit.kind]});
    } else if (edit.to == off_board) {
      changes.push_back({.kind = Kind::remove, .from = edit.from});
    } else {
      changes.push_back({.kind = Kind::move, .from = edit.from, .to = edit.to});
    }
  }
  return changes;
}

}  // namespace mansuba::audit
