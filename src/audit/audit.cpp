#include "audit/examine.hpp"
#include "compose/difficulty.hpp"

namespace mansuba {

std::string names_of(Verdicts verdicts, std::string_view separator) {
  return join(Bits(verdicts), separator, [](int verdict) { return verdict_names[verdict]; });
}

Audit invalid_audit(Origin origin, const InputError& error) {
  return unsolved_audit({std::move(origin)}, error);
}

Audit unsolved_audit(Record record, const InputError& error) {
  Origin& origin = record.origin;
  if (error.line() != 0) origin.line = error.line();
  const Verdicts verdicts =
      set_of(Verdict::invalid, origin.duplicate_of ? Verdict::duplicate : Verdict::invalid);
  return {
      .record = std::make_shared<Record>(std::move(record)), .error = error, .verdicts = verdicts};
}

void audit::conclude(Audit& audit, bool is_solved) {
  audit.status = audit.shortage ? Verdict::undecided : is_solved ? Verdict::solved : Verdict::none;
  audit.verdicts |= set_of(audit.status, audit.verdict.value_or(audit.status),
                           audit.claim.value_or(audit.status));
  if (audit.attempt && (audit.attempt->fault || audit.attempt->excess > 0))
    audit.verdicts |= set_of(Verdict::failed);
}

std::optional<int> Audit::difficulty() const {
  if (!length ||
      (chess() != nullptr && (!chess()->part.position || is_proof_game(chess()->part.stipulation))))
    return std::nullopt;
  if (chess() != nullptr)
    return compose::problem_difficulty(*chess()->part.position, chess()->part.stipulation,
                                       chess()->solution);
  return compose::tour_difficulty(std::get<TourPuzzle>(record->puzzle).puzzle,
                                  *tour()->result.solution);
}

}  // namespace mansuba
