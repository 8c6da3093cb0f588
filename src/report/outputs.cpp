#include <array>

#include "base/registry.hpp"
#include "report/report.hpp"

namespace mansuba::report {

template <>
std::span<const Output<puzzle::MateAudit>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<puzzle::MateAudit>, mate_text_output),  //
      MANSUBA_ENTRY(Output<puzzle::MateAudit>, mate_json_output),  //
      MANSUBA_ENTRY(Output<puzzle::MateAudit>, mate_epd_output),   //
      MANSUBA_ENTRY(Output<puzzle::MateAudit>, mate_pgn_output),   //
      MANSUBA_ENTRY(Output<puzzle::MateAudit>, mate_csv_output),   //
  };
  return all;
}

template <>
std::span<const Output<puzzle::Finding>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<puzzle::Finding>, scan_text_output),  //
      MANSUBA_ENTRY(Output<puzzle::Finding>, scan_json_output),  //
      MANSUBA_ENTRY(Output<puzzle::Finding>, scan_epd_output),   //
      MANSUBA_ENTRY(Output<puzzle::Finding>, scan_pgn_output),   //
      MANSUBA_ENTRY(Output<puzzle::Finding>, scan_csv_output),   //
  };
  return all;
}

template <>
std::span<const Output<puzzle::WalkAudit>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<puzzle::WalkAudit>, walk_text_output),  //
      MANSUBA_ENTRY(Output<puzzle::WalkAudit>, walk_json_output),  //
  };
  return all;
}

template <>
std::span<const Output<puzzle::TourAudit>* const> outputs() {
  static const std::array all{
      MANSUBA_ENTRY(Output<puzzle::TourAudit>, tour_text_output),  //
      MANSUBA_ENTRY(Output<puzzle::TourAudit>, tour_json_output),  //
  };
  return all;
}

}  // namespace mansuba::report
