#include <array>

#include "report/report.hpp"

namespace mansuba::report {
namespace {

constexpr std::string_view as_json = "Print one JSON object a line";
constexpr std::string_view as_epd = "Print EPD with the proved length and keys";
constexpr std::string_view as_pgn = "Print PGN with the solution";
constexpr std::string_view as_csv = "Print a table for a spreadsheet";

}  // namespace

template <>
std::span<const Output<puzzle::MateAudit>> outputs() {
  using Mate = Output<puzzle::MateAudit>;
  static constexpr std::array all{
      Mate{"text", "", mate_text},
      Mate{"json", as_json, mate_json, invalid_json},
      Mate{"epd", as_epd, mate_epd},
      Mate{.name = "pgn", .description = as_pgn, .write = mate_pgn, .needs_tree = true},
      Mate{"csv", as_csv, mate_csv, invalid_mate_csv, mate_csv_header},
  };
  return all;
}

template <>
std::span<const Output<puzzle::Finding>> outputs() {
  using Scan = Output<puzzle::Finding>;
  static constexpr std::array all{
      Scan{"text", "", scan_text},
      Scan{"json", as_json, scan_json, invalid_json},
      Scan{"epd", as_epd, scan_epd},
      Scan{"pgn", as_pgn, scan_pgn},
      Scan{"csv", as_csv, scan_csv, invalid_scan_csv, scan_csv_header},
  };
  return all;
}

template <>
std::span<const Output<puzzle::WalkAudit>> outputs() {
  using Walk = Output<puzzle::WalkAudit>;
  static constexpr std::array all{
      Walk{"text", "", walk_text},
      Walk{"json", as_json, walk_json, invalid_json, "", false, walk_json_in_pieces},
  };
  return all;
}

template <>
std::span<const Output<puzzle::TourAudit>> outputs() {
  using Tour = Output<puzzle::TourAudit>;
  static constexpr std::array all{
      Tour{"text", "", tour_text},
      Tour{"json", as_json, tour_json, invalid_json},
  };
  return all;
}

}  // namespace mansuba::report
