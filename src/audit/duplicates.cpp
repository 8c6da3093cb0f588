#include "mansuba/duplicates.hpp"

namespace mansuba {

std::optional<std::size_t> Duplicates::first_like(const Record& record, std::size_t number) {
  const auto* puzzle = std::get_if<ChessPuzzle>(&record.puzzle);
  if (puzzle == nullptr) return std::nullopt;
  problem::Problem diagram = puzzle->problem;
  diagram.twins.clear();
  diagram.zero_position = false;
  // What the stipulation does not tell: a length that is no direct mate's, and which man is which
  // among those that we do not know.
  const std::string identity =
      concat(identity_of(parts_of(diagram).front()), ' ',
             puzzle->has_stipulation() ? concat(puzzle->stated_mate().value_or(0)) : "", ' ',
             join(diagram.unknown_men, " ", [](const auto& man) { return man.name; }));
  const auto [first, is_new] = firsts_.emplace(identity, number);
  return is_new ? std::nullopt : std::optional(first->second);
}

void Duplicates::mark(Entry& entry) {
  try {
    std::optional<Record> record = entry.read();
    if (record) entry.origin.duplicate_of = first_like(*record, entry.origin.record);
    entry.parse = [record = std::move(record)](const ReadOptions&, Origin&) { return record; };
  } catch (const InputError& error) {
    entry.parse = [error](const ReadOptions&, Origin&) -> Record { throw InputError(error); };
  }
}

}  // namespace mansuba
