#include "notation/epd.hpp"

#include <utility>

#include "notation/fen.hpp"
#include "report/kept_operations.hpp"
#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

using notation::Operation;

/// Those of the source's operations that still hold.
std::vector<Operation> source_operations(const audit::MateAudit& audit) {
  std::vector<Operation> kept;
  for (Operation operation : audit.task.source.operations) {
    const bool is_unproved =
        is_one_of(operation.opcode, "am pv") && audit.claim != audit::Verdict::confirmed;
    if (is_unproved || is_one_of(operation.opcode, "dm bm par stip hmvc fmvn")) continue;
    if (operation.opcode == "pv") {
      operation = {"pv", {}};
      Position position = audit.task.position;
      for (const Move move : audit.task.stated_line)
        operation.operands.push_back(to_san(std::exchange(position, position.after(move)), move));
    }
    kept.push_back(std::move(operation));
  }
  return kept;
}

/// Another program takes dm and bm as facts, so an upper bound goes in the comment.
std::vector<Operation> answer_of(const audit::MateAudit& audit) {
  const auto exact = [&audit](const std::vector<Move>& best, int length) -> std::vector<Operation> {
    Operation moves{"bm", {}};
    for (const Move move : best) moves.operands.push_back(to_san(audit.task.position, move));
    return {moves, {"dm", {concat(length)}}};
  };
  const mate::Result& result = audit.result;
  if (result.status == Status::solved && result.shortest) return exact(result.keys, result.moves);
  if (audit.is_mated() && audit.is_shortest() && audit.defeat->moves > 0)
    return exact(audit.defeat->defences, -audit.defeat->moves);
  if (result.never && audit.defeat && audit.defeat->never) return {{"dm", {"0"}}};
  return {{"c0", {mate_summary(audit)}}};
}

}  // namespace

std::string mate_epd(const input::Origin& origin, const audit::MateAudit& audit,
                     const Style& /*style*/) {
  const Position& position = audit.task.position;
  const input::Source& source = audit.task.source;
  std::vector<Operation> operations = answer_of(audit);
  if (!origin.id.empty()) operations.push_back({"id", {origin.id}});
  if (audit.claim) operations.push_back({"c1", {std::string(name_of(*audit.claim))}});
  if (source.halfmove_clock != 0) operations.push_back({"hmvc", {concat(source.halfmove_clock)}});
  if (source.move_number != 1) operations.push_back({"fmvn", {concat(source.move_number)}});
  if (source.rating) operations.push_back({"rating", {concat(*source.rating)}});
  if (!source.themes.empty()) operations.push_back({"themes", {source.themes}, true});
  keep_operations(source_operations(audit), operations);
  return notation::to_epd_fields(position) + notation::spell_operations(operations) + '\n';
}

extern constexpr Output<audit::MateAudit> mate_epd_output{
    "epd", "Print EPD with the proved length and keys", mate_epd};

}  // namespace mansuba::report
