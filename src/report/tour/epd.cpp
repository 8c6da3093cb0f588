#include "notation/tour_epd.hpp"
#include "report/kept_operations.hpp"
#include "report/report.hpp"

namespace mansuba::report {

std::string tour_epd(const input::Origin& origin, const audit::TourAudit& audit,
                     const Style& /*style*/) {
  std::vector<notation::Operation> operations = notation::operations_of(audit.task.puzzle);
  if (const auto length = audit.length()) {
    operations.push_back({"par", {concat(*length)}});
  } else {
    operations.push_back({"c0", {tour_summary(audit)}});
  }
  if (!origin.id.empty()) operations.push_back({"id", {origin.id}});
  if (audit.claim) operations.push_back({"c1", {std::string(name_of(*audit.claim))}});
  std::vector<notation::Operation> source = audit.task.operations;
  std::erase_if(source, [](const notation::Operation& operation) {
    return notation::is_tour_opcode(operation.opcode) || is_one_of(operation.opcode, "dm par");
  });
  keep_operations(source, operations);
  return notation::to_epd_fields(audit.task.puzzle) + notation::spell_operations(operations) + '\n';
}

extern constexpr Output<audit::TourAudit> tour_epd_output{
    "epd", "Print EPD with the proved length as par", tour_epd};

}  // namespace mansuba::report
