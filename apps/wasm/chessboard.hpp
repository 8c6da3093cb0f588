#pragma once

#include "coach/chess_game.hpp"
#include "wasm/question.hpp"

/// What mates and composed problems share.
namespace mansuba::wasm {

/// With the rights that are ticked, whether or not the men allow them. Throws `InputError`.
Setup setup_in(const Json& puzzle);
/// The fields for the men and the rights.
Json fields_of(const Setup& setup);
/// The four fields of an EPD line.
std::string epd_fields(const Setup& setup);

/// Offers the rights that the men allow, and notes an en passant square that they do not. Returns
/// the castling rights that are possible.
std::array<bool, 4> inspect_rights(const Setup& setup, Inspection& inspection);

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
};

Json draw_diagram(const Diagram& diagram, const Request& request);
Json follow_diagram(const Diagram& diagram, const Request& request);
Json judge_diagram(const Diagram& diagram, const Request& request);

}  // namespace mansuba::wasm
