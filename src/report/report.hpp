#pragma once

#include <string>
#include <string_view>

#include "puzzle/mate_audit.hpp"
#include "puzzle/record.hpp"
#include "puzzle/scan.hpp"
#include "puzzle/tour_audit.hpp"
#include "puzzle/walk_audit.hpp"
#include "report/style.hpp"

/// Output formats: results as text. Nothing here does I/O.
namespace mansuba::report {

/// Gives a text that is too large to hold, a piece at a time, to the function that it is called
/// with.
using Pieces = std::function<void(const std::function<void(std::string_view)>&)>;

/// How the answers to one question are written.
template <class Audit>
struct Output {
  using Write = std::string(const puzzle::Origin& origin, const Audit& audit, const Style& style);

  /// Also the command's flag.
  std::string_view name;
  std::string_view description;
  Write* write;
  /// Null when an invalid record is told on standard error alone.
  std::string (*write_invalid)(const puzzle::Origin& origin, std::string_view error) = nullptr;
  std::string_view header{};
  bool needs_tree = false;
  /// The same text as `write` gives, for a format in which it can be huge.
  Pieces (*write_in_pieces)(const puzzle::Origin& origin, const Audit& audit) = nullptr;
};

/// Every output format for an `Audit`. The first, text for a person, is the default.
template <class Audit>
std::span<const Output<Audit>* const> outputs();

/// Writers that other writers or the page call.
Output<puzzle::MateAudit>::Write mate_json, mate_epd, mate_pgn;
Output<puzzle::WalkAudit>::Write walk_json;
Output<puzzle::TourAudit>::Write tour_json;

/// The answer in a sentence or two.
std::string mate_summary(const puzzle::MateAudit& audit);
std::string walk_summary(const puzzle::WalkAudit& audit);
std::string tour_summary(const puzzle::TourAudit& audit);

/// The walk's rows and columns, with the middle left out of a long one.
std::string walk_cells(const walk::Walk& walk);
/// "White is to land on every target."
std::string tour_task_sentence(const tour::Puzzle& puzzle);
/// The verdict on the audit's attempt, which it must have.
std::string attempt_sentence(const puzzle::TourAudit& audit);

std::string invalid_json(const puzzle::Origin& origin, std::string_view error);

/// The line above a board, which names the puzzle; empty for one that needs no name.
inline std::string heading(const puzzle::Origin& origin, const Style& style) {
  if (origin.id.empty() && origin.line <= 1) return "";
  return style.strong(origin.id.empty() ? concat("Line ", origin.line) : printable(origin.id)) +
         '\n';
}

/// "Undecided: the time ran out."
inline std::string undecided_sentence(Shortage shortage) {
  if (shortage == Shortage::cancelled) return "Undecided: interrupted.";
  return shortage == Shortage::time ? "Undecided: the time ran out."
                                    : "Undecided: the memory ran out.";
}

}  // namespace mansuba::report
