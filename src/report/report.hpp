#pragma once

#include <string>
#include <string_view>

#include "mansuba/mate.hpp"
#include "puzzle/record.hpp"
#include "puzzle/tasks.hpp"
#include "report/style.hpp"

/// Output formats: results as text. Nothing here does I/O.
namespace mansuba::report {

std::string mate_text(const puzzle::MateTask& task, const std::vector<Move>& mates,
                      const Style& style);
std::string mate_json(const puzzle::Origin& origin, const std::vector<Move>& mates);

std::string walk_text(const puzzle::WalkTask& task, const walk::Result& result, const Style& style);
std::string walk_json(const puzzle::Origin& origin, const puzzle::WalkTask& task,
                      const walk::Result& result);

std::string tour_text(const puzzle::TourTask& task, const tour::Result& result, const Style& style);
std::string tour_json(const puzzle::Origin& origin, const tour::Result& result);

std::string invalid_json(const puzzle::Origin& origin, std::string_view error);

/// "Undecided: the time ran out."
inline std::string undecided_sentence(Shortage shortage) {
  if (shortage == Shortage::cancelled) return "Undecided: interrupted.";
  return shortage == Shortage::time ? "Undecided: the time ran out."
                                    : "Undecided: the memory ran out.";
}

}  // namespace mansuba::report
