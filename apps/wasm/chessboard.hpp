#pragma once

#include "wasm/request.hpp"

/// What mates and composed problems share.
namespace mansuba::wasm {

/// With the rights that are ticked, whether or not the men allow them. Throws `InputError`.
Setup setup_in(const Json& puzzle);
/// The fields for the men and the rights.
Json fields_of(const Setup& setup);
/// The EPD operations for what a puzzle states of its solution, and perhaps its length as a mate.
std::string claims_text(const ChessPuzzle& puzzle, bool with_length, std::string themes);

/// The limit that the user has set for a mate, if that is not the usual one.
std::optional<int> own_limit(const Json& puzzle);

/// Offers the squares that the men allow, and notes one that they do not. In fairy chess they may
/// allow one more.
void inspect_en_passant(const Setup& setup, Inspection& inspection,
                        std::optional<Square> fairy_square = {});

/// The text of the play, and what the page needs to follow it.
void add_play(const Audit& audit, Answer& answer);

Json line_json(std::span<const Move> line);

/// A position that is to be drawn, solved or played.
struct Diagram {
  Setup setup;
  /// Its length is the request's, if that has one.
  problem::Stipulation stipulation;
  /// Whose moves are written "2." and not "2…".
  Color numbered = Color::white;
  /// Whose arrows are solid.
  Color attacker = Color::white;
  bool first = false;
  std::vector<std::string> conditions{};
};

Json draw_diagram(const Diagram& diagram, const Request& request);
Json follow_diagram(const Diagram& diagram, const Request& request);
Json judge_diagram(const Diagram& diagram, const Request& request);

template <auto DiagramOf, auto Act>
Json on(const Request& request) {
  return Act(DiagramOf(request), request);
}

}  // namespace mansuba::wasm
