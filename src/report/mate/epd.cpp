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
         (text.starts_with("Undecided: ") || rest.starts_with(" has no mate in ") ||
          rest.starts_with(" mates within "));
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

}  // namespace

std::string mate_epd(const input::Origin& origin, const audit::MateAudit& audit,
                     const Style& /*style*/) {
  const mate::Result& result = audit.result;
  const Position& position = audit.task.position;
  const input::Source& source = audit.task.source;
  std::vector<Operation> operations;
  // Another program takes dm and bm as facts, so an upper bound goes in the comment.
  if (result.status == Status::solved && result.shortest) {
    operations = {{"bm", {}}, {"dm", {concat(result.moves)}}};
    for (const Move key : result.keys) operations.front().operands.push_back(to_san(position, key));
  } else {
    operations.push_back({"c0", {mate_summary(audit)}});
  }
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
