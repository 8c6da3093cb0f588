#include <array>

#include "report/report.hpp"

namespace mansuba::report {

extern const Output<audit::MateAudit> mate_text_output;
extern const Output<audit::MateAudit> mate_json_output;
extern const Output<audit::MateAudit> mate_epd_output;
extern const Output<audit::MateAudit> mate_pgn_output;
extern const Output<audit::MateAudit> mate_csv_output;

template <>
std::span<const Output<audit::MateAudit>* const> outputs() {
  static constexpr std::array all{&mate_text_output, &mate_json_output, &mate_epd_output,
                                  &mate_pgn_output, &mate_csv_output};
  return all;
}

extern const Output<audit::Finding> scan_text_output;
extern const Output<audit::Finding> scan_json_output;
extern const Output<audit::Finding> scan_epd_output;
extern const Output<audit::Finding> scan_pgn_output;
extern const Output<audit::Finding> scan_csv_output;

template <>
std::span<const Output<audit::Finding>* const> outputs() {
  static constexpr std::array all{&scan_text_output, &scan_json_output, &scan_epd_output,
                                  &scan_pgn_output, &scan_csv_output};
  return all;
}

extern const Output<audit::WalkAudit> walk_text_output;
extern const Output<audit::WalkAudit> walk_json_output;

template <>
std::span<const Output<audit::WalkAudit>* const> outputs() {
  static constexpr std::array all{&walk_text_output, &walk_json_output};
  return all;
}

extern const Output<audit::TourAudit> tour_text_output;
extern const Output<audit::TourAudit> tour_json_output;
extern const Output<audit::TourAudit> tour_epd_output;

template <>
std::span<const Output<audit::TourAudit>* const> outputs() {
  static constexpr std::array all{&tour_text_output, &tour_json_output, &tour_epd_output};
  return all;
}

}  // namespace mansuba::report
