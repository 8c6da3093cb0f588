#include "wasm/chessboard.hpp"

#include "chess/rights.hpp"
#include "diagram/canvas.hpp"
#include "notation/route.hpp"
#include "problem/graph.hpp"
#include "report/problem/words.hpp"

namespace mansuba::wasm {
namespace {

constexpr std::string_view castling_letters = "KQkq";

std::string castling_of(const Setup& setup) {
  std::string letters;
  for (std::size_t right = 0; right < 4; ++right)
    letters.append(setup.castling[right] ? 1 : 0, castling_letters[right]);
  return letters;
}

Json chess_move_json(Move move) {
  return move_json({board::square_at(move.from), board::square_at(move.to), move.promotion}, 8);
}

Square checked_index(board::Square square) {
  if (std::min(square.file, square.rank) < 0 || std::max(square.file, square.rank) > 7)
    throw InputError("the square is off the board");
  return static_cast<Square>(board::index_of(square));
}

Move chess_move_in(const Json& json) {
  const tour::Move move = move_in(json, 8);
  return {checked_index(move.from), checked_index(move.to), move.promotion};
}

coach::ChessGame new_game(const Diagram& diagram, const Request& request) {
  problem::Stipulation stipulation = diagram.stipulation;
  stipulation.plies = request.json.value("length", stipulation.plies);
  return {Position(diagram.setup), stipulation, diagram.first};
}

coach::ChessGame game_after_line(const Diagram& diagram, const Request& request) {
  coach::ChessGame game = new_game(diagram, request);
  for (const Json& move : request.line()) game.play(chess_move_in(move));
  return game;
}

std::string name_of(const coach::ChessGame& game, Move move) {
  return report::spell(chess::board_of(game.position()), move, {});
}

/// A line with what the page shows of each move.
struct Replay {
  /// Before each move, and after the last.
  std::vector<coach::ChessGame> games;
  std::vector<diagram::Arrow> arrows;
  std::vector<std::string> labels;

  Replay(const Diagram& diagram, const Request& request) : games{new_game(diagram, request)} {
    int number = 0;
    for (const Json& json : request.line()) {
      const Move move = chess_move_in(json);
      coach::ChessGame game = games.back();
      game.play(move);
      const Color mover = opponent(game.position().turn());
      number += mover == diagram.numbered || number == 0 ? 1 : 0;
      labels.push_back(
          concat(number, mover == diagram.numbered ? "." : "…", name_of(games.back(), move)));
      // In a series the other side may be without a move for a while.
      if (labels.back().ends_with('=') && labels.size() < request.line().size())
        labels.back().pop_back();
      arrows.push_back({board::square_at(move.from), board::square_at(move.to), number,
                        mover != diagram.attacker});
      games.push_back(std::move(game));
    }
  }

  /// The defences to the last attack up to `step` that has any, or else to the first.
  [[nodiscard]] Json defences(std::size_t step) const {
    for (std::size_t ply = std::min(std::max<std::size_t>(step, 1), labels.size()); ply > 0;
         --ply) {
      const coach::ChessGame& game = games[ply];
      if (!game.is_defence_due() || game.possible_moves().empty()) continue;
      return Json::object({{"caption", "Defences to " + labels[ply - 1]},
                           {"ply", ply},
                           {"choices", array_of(game.possible_moves(), [&](Move defence) {
                              std::vector<Move> line = game.played();
                              line.push_back(defence);
                              return choice(name_of(game, defence), line_json(line), false);
                            })}});
    }
    return nullptr;
  }
};

void draw_line(const Diagram& diagram, const Request& request, diagram::BoardScene& scene,
               Json& view) {
  const Replay replay(diagram, request);
  const std::size_t step = request.step().value_or(0);
  const coach::ChessGame& game = replay.games[step];
  scene = diagram::scene_of(game.position());
  if (!request.step()) scene.arrows = replay.arrows;
  if (step > 0) {
    scene.arrows = {replay.arrows[step - 1]};
    view["caption"] = "After " + replay.labels[step - 1];
  }
  view["labels"] = replay.labels;
  if (request.is_playing()) {
    // The pupil sees a move and its answer together.
    if (step > 1) scene.arrows.insert(scene.arrows.begin(), replay.arrows[step - 2]);
    view["moves"] = line_json(game.possible_moves());
  } else if (Json defences = replay.defences(step);
             request.json.contains("length") && !defences.is_null()) {
    view["defences"] = std::move(defences);
  }
}

}  // namespace

Setup setup_in(const Json& puzzle) {
  notation::FenFields fields;
  fields.setup.turn = text_in(puzzle, "turn") == "b" ? Color::black : Color::white;
  for (std::size_t right = 0; right < 4; ++right)
    fields.setup.castling[right] = contains(text_in(puzzle, "castling"), castling_letters[right]);
  if (const std::string square = text_in(puzzle, "enPassant"); !square.empty())
    fields.setup.en_passant = checked_index(notation::parse_square(square));
  return notation::setup_of(fields, placement_in(puzzle));
}

Json fields_of(const Setup& setup) {
  Json fields;
  fields["rows"] = rows_of(board::placement_of(setup));
  fields["turn"] = setup.turn == Color::white ? "w" : "b";
  fields["castling"] = castling_of(setup);
  fields["enPassant"] = setup.en_passant ? chess::square_name(*setup.en_passant) : "";
  return fields;
}

std::string epd_fields(const Setup& setup) {
  const std::string castling = castling_of(setup);
  return concat(notation::spell_placement(board::placement_of(setup)),
                setup.turn == Color::white ? " w " : " b ", castling.empty() ? "-" : castling, ' ',
                setup.en_passant ? chess::square_name(*setup.en_passant) : "-");
}

std::array<bool, 4> inspect_rights(const Setup& setup, Inspection& inspection) {
  const chess::Board board = chess::board_with(setup);
  inspection.offer("enPassant", "", "None");
  for (int square = 0; square < 64; ++square) {
    const bool was_passed = chess::was_just_passed(board, square);
    const std::string name = chess::square_name(square);
    if (setup.en_passant == square && !was_passed)
      inspection.notes.push_back(concat("En passant is dropped: no ",
                                        lowercase(chess::color_name(opponent(setup.turn))),
                                        " pawn can have just passed ", name, '.'));
    if (setup.en_passant == square || (was_passed && chess::has_pawn_captor(board, square)))
      inspection.offer("enPassant", name, name);
  }
  if (inspection.options["enPassant"].size() == 1) inspection.refused.push_back("enPassant");
  std::array<bool, 4> possible{};
  for (int right = 0; right < 4; ++right) possible[right] = chess::can_keep_castling(board, right);
  return possible;
}

Json line_json(std::span<const Move> line) { return array_of(line, chess_move_json); }

Json draw_diagram(const Diagram& diagram, const Request& request) {
  diagram::BoardScene scene{board::placement_of(diagram.setup), {}, diagram.setup.turn};
  Json view;
  if (!request.line().empty() || request.is_playing()) draw_line(diagram, request, scene, view);
  scene.is_turned = flag_in(request.puzzle(), "flipped");
  view["svg"] = draw(scene, text_in(request.puzzle(), "title"));
  view["rows"] = rows_of(scene.placement);
  view["margin"] = diagram::margin_for(8, 8) / diagram::cell_size;
  return view;
}

Json follow_diagram(const Diagram& diagram, const Request& request) {
  return line_json(game_after_line(diagram, request).best_play(request.budget));
}

Json judge_diagram(const Diagram& diagram, const Request& request) {
  const coach::Ruling<Move> ruling =
      game_after_line(diagram, request)
          .judge(chess_move_in(request.json.at("move")), request.budget);
  return ruling_json(ruling.outcome, ruling.reason,
                     ruling.reply ? chess_move_json(*ruling.reply) : Json());
}

}  // namespace mansuba::wasm
