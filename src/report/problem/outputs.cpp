#include <array>

#include "audit/problem/audit.hpp"
#include "report/report.hpp"

namespace mansuba::report {

extern const Output<audit::ProblemAudit> problem_text_output;
extern const Output<audit::ProblemAudit> problem_json_output;
extern const Output<audit::ProblemAudit> problem_pgn_output;
extern const Output<audit::ProblemAudit> problem_latex_output;
extern const Output<audit::ProblemAudit> problem_popeye_output;

template <>
std::span<const Output<audit::ProblemAudit>* const> outputs() {
  static constexpr std::array all{&problem_text_output, &problem_json_output, &problem_pgn_output,
                                  &problem_latex_output, &problem_popeye_output};
  return all;
}

}  // namespace mansuba::report
