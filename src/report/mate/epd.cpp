#include "notation/epd.hpp"

#include <algorithm>

#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

using notation::Operation;

/// Whether an earlier audit wrote this comment, which this one supersedes.
bool is_earlier_answer(const Operation& comment) {
  const std::string text = join(comment.operands, " ", std::identity{});
  if (comment.opcode == "c1")
    return std::count(audit::verdict_names.begin(), audit::verdict_names.end(), text) != 0;
  const std::string_view rest =
      std::string_view(text).substr(std::min<std::size_t>(text.size(), 5));
  return comment.opcode == "c0" &&
         (text.starts_with("Undecided: ") || rest.starts_with(" has no mate ") ||
          rest.starts_with(" mates within ") || rest.starts_with(" is mated ") ||
          rest.starts_with(" is not mated in ") || rest.starts_with(" is never mated."));
}

/// Adds those of the source's operations that still hold. A comment makes way for ours.
void keep_source(const audit::MateAudit& audit, std::vector<Operation>& operations) {
  const std::vector<Operation>& source = audit.task.source.operations;
  const auto has = [](const std::vector<Operation>& all, const std::string& opcode) {
    return std::any_of(all.begin(), all.end(),
                       [&](const Operation& other) { return other.opcode == opcode; });
  };
  const std::vector<Operation> own = operations;
  for (Operation operation : source) {
    const bool is_unproved =
        is_one_of(operation.opcode, "am pv") && audit.claim != audit::Verdict::confirmed;
    if (is_unproved || is_one_of(operation.opcode, "dm bm par stip hmvc fmvn") ||
        is_earlier_answer(operation))
      continue;
    if (is_one_of(operation.opcode, "c0 c1") && has(own, operation.opcode)) {
      while (operation.opcode < "c9" &&
             (has(source, operation.opcode) || has(operations, operation.opcode)))
        ++operation.opcode[1];
    }
    if (operation.opcode == "pv") {
      operation = {"pv", {}};
      Position position = audit.task.position;
      for (const Move move : audit.task.stated_line)
        operation.operands.push_back(to_san(std::exchange(position, position.after(move)), move));
    }
    operations.push_back(std::move(operation));
  }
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
  keep_source(audit, operations);
  std::string line = to_fen(position);
  line.resize(line.size() - std::string_view(" 0 1").size());
  return line + notation::spell_operations(operations) + '\n';
}

extern constexpr Output<audit::MateAudit> mate_epd_output{
    "epd", "Print EPD with the proved length and keys", mate_epd};

}  // namespace mansuba::report
