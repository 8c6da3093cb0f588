#include "report/kept_operations.hpp"

#include <algorithm>

#include "audit/verdict.hpp"
#include "base/text.hpp"

namespace mansuba::report {
namespace {

using notation::Operation;

bool is_earlier_answer(const Operation& comment) {
  const std::string text = join(comment.operands, " ", std::identity{});
  if (comment.opcode == "c1")
    return std::count(audit::verdict_names.begin(), audit::verdict_names.end(), text) != 0 &&
           text != name_of(audit::Verdict::unique);
  const std::string_view rest =
      std::string_view(text).substr(std::min<std::size_t>(text.size(), 5));
  return comment.opcode == "c0" &&
         (text.starts_with("Undecided: ") || text.starts_with("No tour: ") ||
          rest.starts_with(" has no mate ") || rest.starts_with(" mates within ") ||
          rest.starts_with(" is mated ") || rest.starts_with(" is not mated in ") ||
          rest.starts_with(" is never mated."));
}

}  // namespace

void keep_operations(const std::vector<Operation>& source, std::vector<Operation>& operations) {
  const auto has = [](const std::vector<Operation>& all, const std::string& opcode) {
    return std::any_of(all.begin(), all.end(),
                       [&](const Operation& other) { return other.opcode == opcode; });
  };
  const std::vector<Operation> own = operations;
  for (Operation operation : source) {
    if (is_earlier_answer(operation)) continue;
    if (is_one_of(operation.opcode, "c0 c1") && has(own, operation.opcode)) {
      while (operation.opcode < "c9" &&
             (has(source, operation.opcode) || has(operations, operation.opcode)))
        ++operation.opcode[1];
    }
    operations.push_back(std::move(operation));
  }
}

}  // namespace mansuba::report
