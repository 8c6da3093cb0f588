#include <array>

#include "audit/problem/audit.hpp"
#include "base/registry.hpp"
#include "report/report.hpp"

namespace mansuba::report {

template <>
std::span<const Output<audit::ProblemAudit>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<audit::ProblemAudit>, problem_text_output),    //
      MANSUBA_ENTRY(Output<audit::ProblemAudit>, problem_json_output),    //
      MANSUBA_ENTRY(Output<audit::ProblemAudit>, problem_pgn_output),     //
      MANSUBA_ENTRY(Output<audit::ProblemAudit>, problem_latex_output),   //
      MANSUBA_ENTRY(Output<audit::ProblemAudit>, problem_popeye_output),  //
  };
  return all;
}

}  // namespace mansuba::report
