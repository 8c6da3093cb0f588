#include "wasm/chessboard.hpp"

#include "mansuba/tour_notation.hpp"

namespace mansuba::wasm {
namespace {

constexpr std::string_view castling_letters = "KQkq";

std::string castling_of(const Setup& setup) {
  std::string letters;
  for (std::size_t right = 0; right < 4; ++right)
    letters.append(setup.castling[right] ? 1 : 0, castling_letters[right]);
  return letters;
}

Square checked_index(tour::Square square) {
  if (std::min(square.file, square.rank) < 0 || std::max(square.file, square.rank) > 7)
    throw InputError("the square is off the board");
  return static_cast<Square>(tour::index_of(square));
}

Move chess_move_in(const Json& json) {
  const tour::Move move = move_in(json, 8);
  return {checked_index(move.from), checked_index(move.to), move.promotion};
}

coach::ChessGame new_game(const Diagram& diagram, const Request& request) {
  problem::Stipulation stipulation = diagram.stipulation;
  stipulation.plies = request.json.value("length", stipulation.plies);
  problem::Part part{.name = "",
                     .role = diagram.attacker,
                     .stipulation = stipulation,
                     .setup = diagram.setup,
                     .conditions = diagram.conditions};
  if (!is_fairy(part)) part.setup = part.position.emplace(diagram.setup).setup();
  return coach::ChessGame(part, request.budget(), diagram.first);
}

coach::ChessGame game_after_line(const Diagram& diagram, const Request& request) {
  coach::ChessGame game = new_game(diagram, request);
  for (const Json& move : request.line()) game.play(chess_move_in(move));
  return game;
}

Json steps_json(const problem::Line& steps) { return line_json(moves_of(steps)); }

/// A line with what the page shows of each move.
struct Replay {
  /// Before each move, and after the last.
  std::vector<coach::ChessGame> games;
  std::vector<diagram::Arrow> arrows;
  std::vector<std::string> labels;

  Replay(const Diagram& diagram, const Request& request) : games{new_game(diagram, request)} {
    for (const Json& move : request.line())
      games.emplace_back(games.back()).play(chess_move_in(move));
    const problem::Line& line = games.back().played();
    const std::vector<int> numbers = move_numbers(line, diagram.numbered);
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
      // In a series the other side may be without a move for a while.
      labels.push_back(concat(numbers[ply], line[ply].mover == diagram.numbered ? "." : "…",
                              spell(line[ply], {.marks_stalemate = ply + 1 == line.size()})));
      arrows.push_back(
          diagram::arrow_of(line[ply].move, numbers[ply], line[ply].mover != diagram.attacker));
    }
  }

  /// The defences to the last attack up to `step` that has any, or else to the first.
  [[nodiscard]] Json defences(std::size_t step) const {
    for (std::size_t ply = std::min(std::max<std::size_t>(step, 1), labels.size()); ply > 0;
         --ply) {
      const coach::ChessGame& game = games[ply];
      if (!game.is_defence_due() || game.possible_moves().empty()) continue;
      const auto choice_of = [&game](const problem::Step& defence) {
        problem::Line line = game.played();
        line.push_back(defence);
        return Json::object(
            {{"label", spell(defence, {.marks_stalemate = true})}, {"line", steps_json(line)}});
      };
      return Json::object({{"caption", "Defences to " + labels[ply - 1]},

                           {"choices", array_of(game.possible_moves(), choice_of)}});
    }
    return nullptr;
  }
};

void draw_line(const Diagram& diagram, const Request& request, diagram::BoardScene& scene,
               Json& view) {
  const Replay replay(diagram, request);
  const std::size_t step = request.step().value_or(0);
  // A proof game's diagram is its last position.
  const bool is_game = is_proof_game(diagram.stipulation);
  view["labels"] = replay.labels;
  if (is_game && !request.is_playing() && !request.step()) return;
  const coach::ChessGame& game = replay.games[step];
  // The men keep the figures that they have in the diagram.
  scene.placement = tour::placement_of(game.setup());
  scene.turn = game.setup().turn;
  if (!request.step()) scene.arrows = replay.arrows;
  if (step > 0) {
    scene.arrows = {replay.arrows[step - 1]};
    view["caption"] = "After " + replay.labels[step - 1];
  }
  if (is_game && step == 0) view["caption"] = "The opening position";
  if (request.is_playing()) {
    // The pupil sees a move and its answer together.
    if (step > 1) scene.arrows.insert(scene.arrows.begin(), replay.arrows[step - 2]);
    view["moves"] = steps_json(game.possible_moves());
  } else if (Json defences = replay.defences(step);
             request.json.contains("length") && !defences.is_null()) {
    view["defences"] = std::move(defences);
  }
}

}  // namespace

Setup setup_in(const Json& puzzle) {
  const tour::Placement placement = placement_in(puzzle);
  if (placement.files != 8 || placement.ranks != 8)
    throw InputError("a chessboard has 8 files and 8 ranks");
  Setup setup{.turn = text_in(puzzle, "turn") == "b" ? Color::black : Color::white};
  for (const tour::Man& man : placement.men) setup.men[checked_index(man.square)] = man.piece;
  for (std::size_t right = 0; right < 4; ++right)
    setup.castling[right] = contains(text_in(puzzle, "castling"), castling_letters[right]);
  if (const std::string square = text_in(puzzle, "enPassant"); !square.empty())
    setup.en_passant = checked_index(tour::parse_square(square));
  return setup;
}

Json fields_of(const Setup& setup) {
  Json fields;
  fields["rows"] = rows_of(tour::placement_of(setup));
  fields["turn"] = setup.turn == Color::white ? "w" : "b";
  fields["castling"] = castling_of(setup);
  fields["enPassant"] = setup.en_passant ? square_name(*setup.en_passant) : "";
  return fields;
}

std::string claims_text(const ChessPuzzle& puzzle, bool with_length, std::string themes) {
  ChessPuzzle bare{.claims = puzzle.claims};
  if (with_length) bare.wording = ChessPuzzle::Wording::dm;
  bare.problem.stipulation = puzzle.problem.stipulation;
  if (!bare.claims.is_movetext_a_claim) bare.claims.movetext.clear();
  const std::string line = to_epd({.puzzle = std::move(bare), .themes = std::move(themes)});
  return std::string(trim(line.substr(spell_setup({}).size())));
}

void inspect_en_passant(const Setup& setup, Inspection& inspection,
                        std::optional<Square> fairy_square) {
  std::vector<Square> squares = possible_en_passant(setup);
  if (fairy_square && std::count(squares.begin(), squares.end(), fairy_square) == 0)
    squares.push_back(*fairy_square);
  if (setup.en_passant &&
      std::find(squares.begin(), squares.end(), setup.en_passant) == squares.end()) {
    squares.push_back(*setup.en_passant);
    inspection.notes.push_back(
        concat("En passant is dropped: no pawn can take on ", square_name(*setup.en_passant), '.'));
  }
  inspection.offer("enPassant", "", "None");
  for (const Square square : squares)
    inspection.offer("enPassant", square_name(square), square_name(square));
  if (squares.empty()) inspection.refused.push_back("enPassant");
}

void add_play(const Audit& audit, Answer& answer) {
  if (audit.error) return;
  const ChessAnswer& found = *audit.chess();
  const problem::Solution& shown = found.shown();
  answer.is_solved = audit.status == Verdict::solved;
  answer.play = play_text(found);
  for (const ShownTheme& theme : found.themes.value_or(std::vector<ShownTheme>{}))
    answer.themes.push_back(Json::array({theme.name, theme_moves(theme, found)}));
  if (!is_forced(found.part.stipulation) || is_study(found.part.stipulation) || found.is_mated())
    return;
  if (!found.options.shortest) answer.length = found.part.stipulation.plies;
  if (audit.length && found.options.shortest) answer.length = shown.plies;
  const auto is_cut = [](const problem::Node& node) {
    return std::any_of(node.steps.begin(), node.steps.end(), [](const problem::Step& step) {
      return step.next == problem::not_followed;
    });
  };
  answer.is_whole =
      !answer.length || (problem::is_node(shown.play) &&
                         std::none_of(shown.graph.begin(), shown.graph.end(), is_cut));
}

Json line_json(std::span<const Move> line) { return array_of(line, chess_move_json); }

Json draw_diagram(const Diagram& diagram, const Request& request) {
  diagram::BoardScene scene = diagram::scene_of(diagram.setup);
  Json view;
  if (!request.line().empty() || request.is_playing()) draw_line(diagram, request, scene, view);
  scene.is_turned = flag_in(request.puzzle(), "flipped");
  scene.legend.clear();  // the page says it in words
  view["svg"] = draw(scene, text_in(request.puzzle(), "title"));
  view["rows"] = rows_of(scene.placement);
  view["margin"] = diagram::margin_in_cells(8, 8);
  return view;
}

Json follow_diagram(const Diagram& diagram, const Request& request) {
  return line_json(game_after_line(diagram, request).best_play());
}

Json judge_diagram(const Diagram& diagram, const Request& request) {
  const coach::Ruling<Move> ruling =
      game_after_line(diagram, request).judge(chess_move_in(request.json.at("move")));
  return ruling_json(ruling.outcome, ruling.reason,
                     ruling.reply ? chess_move_json(*ruling.reply) : Json());
}

}  // namespace mansuba::wasm
