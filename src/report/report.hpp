#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "audit/mate_audit.hpp"
#include "audit/scan.hpp"
#include "audit/tour_audit.hpp"
#include "audit/walk_audit.hpp"
#include "input/record.hpp"
#include "report/style.hpp"

/// Output formats: results as text. Nothing here does I/O.
namespace mansuba::report {

/// Takes a text that may be too large to hold, a piece at a time.
using Sink = std::function<void(std::string_view)>;

/// How the answers to one question are written.
template <class Audit>
struct Output {
  using Write = std::string(const input::Origin& origin, const Audit& audit, const Style& style);
  using WriteInPieces = void(const input::Origin& origin, const Audit& audit, const Style& style,
                             const Sink& sink);

  /// Also the command's flag.
  std::string_view name;
  std::string_view description;
  /// Null for a format that has `write_in_pieces`.
  Write* write;
  /// Null when an invalid record is told on standard error alone.
  std::string (*write_invalid)(const input::Origin& origin, std::string_view error) = nullptr;
  std::string_view header{};
  bool needs_tree = false;
  /// For a format in which one answer can be huge.
  WriteInPieces* write_in_pieces = nullptr;
  std::string_view footer{};

  void write_to(const Sink& sink, const input::Origin& origin, const Audit& audit,
                const Style& style) const {
    if (write_in_pieces != nullptr) return write_in_pieces(origin, audit, style, sink);
    sink(write(origin, audit, style));
  }

  [[nodiscard]] std::string text_of(const input::Origin& origin, const Audit& audit,
                                    const Style& style = {}) const {
    std::string text;
    write_to([&text](std::string_view piece) { text += piece; }, origin, audit, style);
    return text;
  }
};

/// Every output format for an `Audit`. The first, text for a person, is the default.
template <class Audit>
std::span<const Output<Audit>* const> outputs();

/// There must be one of that name.
template <class Audit>
const Output<Audit>& output_named(std::string_view name) {
  const auto all = outputs<Audit>();
  return **std::find_if(all.begin(), all.end(),
                        [name](const auto* output) { return output->name == name; });
}

/// Writers that other writers call.
Output<audit::MateAudit>::Write mate_epd, mate_pgn;

/// The answer in a sentence or two.
std::string mate_summary(const audit::MateAudit& audit);
std::string walk_summary(const audit::WalkAudit& audit);
std::string tour_summary(const audit::TourAudit& audit);

/// The verdict on what the task states, which must be something.
std::string claim_sentence(const audit::MateAudit& audit, const Style& style = {});
std::string par_sentence(const audit::TourAudit& audit, const Style& style = {});

/// "Game 3 (Morphy - Allies), ply 31"
std::string title_of(const audit::Finding& finding);

/// The walk's rows and columns, with the middle left out of a long one.
std::string walk_cells(const walk::Walk& walk);
/// "White is to land on every target."
std::string tour_task_sentence(const tour::Puzzle& puzzle);
/// The verdict on the audit's attempt, which it must have.
std::string attempt_sentence(const audit::TourAudit& audit);
std::string attempt_sentence(const audit::MateAudit& audit);

std::string invalid_json(const input::Origin& origin, std::string_view error);

/// The line above a board, which names the puzzle; empty for one that needs no name.
inline std::string heading(const input::Origin& origin, const Style& style) {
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
