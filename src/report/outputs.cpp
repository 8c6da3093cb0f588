#include <array>

#include "base/registry.hpp"
#include "report/report.hpp"

namespace mansuba::report {

template <>
std::span<const Output<audit::MateAudit>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<audit::MateAudit>, mate_text_output),  //
      MANSUBA_ENTRY(Output<audit::MateAudit>, mate_json_output),  //
      MANSUBA_ENTRY(Output<audit::MateAudit>, mate_epd_output),   //
      MANSUBA_ENTRY(Output<audit::MateAudit>, mate_pgn_output),   //
      MANSUBA_ENTRY(Output<audit::MateAudit>, mate_csv_output),   //
  };
  return all;
}

template <>
std::span<const Output<audit::Finding>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<audit::Finding>, scan_text_output),  //
      MANSUBA_ENTRY(Output<audit::Finding>, scan_json_output),  //
      MANSUBA_ENTRY(Output<audit::Finding>, scan_epd_output),   //
      MANSUBA_ENTRY(Output<audit::Finding>, scan_pgn_output),   //
      MANSUBA_ENTRY(Output<audit::Finding>, scan_csv_output),   //
  };
  return all;
}

template <>
std::span<const Output<audit::WalkAudit>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<audit::WalkAudit>, walk_text_output),  //
      MANSUBA_ENTRY(Output<audit::WalkAudit>, walk_json_output),  //
  };
  return all;
}

template <>
std::span<const Output<audit::TourAudit>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<audit::TourAudit>, tour_text_output),  //
      MANSUBA_ENTRY(Output<audit::TourAudit>, tour_json_output),  //
      MANSUBA_ENTRY(Output<audit::TourAudit>, tour_epd_output),   //
  };
  return all;
}

}  // namespace mansuba::report
