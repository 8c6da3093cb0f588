#include <array>

#include "report/report.hpp"

namespace mansuba::report {
namespace {

constexpr std::string_view as_json = "Print one JSON object a line";

}  // namespace

template <>
std::span<const Output<puzzle::MateAudit>> outputs() {
  using Mate = Output<puzzle::MateAudit>;
  static constexpr std::array all{
      Mate{"text", "", mate_text},
      Mate{"json", as_json, mate_json, invalid_json},
  };
  return all;
}

template <>
std::span<const Output<puzzle::WalkAudit>> outputs() {
  using Walk = Output<puzzle::WalkAudit>;
  static constexpr std::array all{
      Walk{"text", "", walk_text},
      Walk{"json", as_json, walk_json, invalid_json},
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
