#include "diagram/canvas.hpp"
#include "input/epd_line.hpp"
#include "wasm/question.hpp"

namespace mansuba::wasm {
namespace {

/// The position after the request's `played` moves.
Position after_played(Position position, const Json& request) {
  for (const Json& move : request.value("played", Json::array()))
    position = position.after(parse_move(position, move.get<std::string>()));
  return position;
}

Json position_fields(const board::Placement& board, const Setup& setup) {
  std::string castling;
  for (std::size_t right = 0; right < 4; ++right)
    castling.append(setup.castling[right] ? 1 : 0, "KQkq"[right]);
  return {{"rows", rows_of(board)},
          {"turn", setup.turn == Color::white ? "w" : "b"},
          {"castling", castling},
          {"enPassant", setup.en_passant ? chess::square_name(*setup.en_passant) : ""}};
}

Json read_mate(const Json& request, input::Origin& origin, std::size_t& count) {
  try {
    const auto task = task_in<input::MateTask>(request, {}, origin, &count);
    Json fields =
        position_fields(board::placement_of(task.position.setup()), task.position.setup());
    if (task.stated_moves || task.max_moves == 1) fields["max"] = task.max_moves;
    return fields;
  } catch (const InputError& error) {
    // A board that is still being set up, say without a king, must be shown all the same.
    const std::string text = clean_text(trim(request.at("text").get_ref<const std::string&>()));
    if (contains(text, '\n') || !contains(text, '/')) throw;
    const input::EpdLine line(text, origin);
    const board::Placement board = notation::parse_placement(line.fields.placement);
    if (board.files != 8 || board.ranks != 8 || line.find("dm") != nullptr ||
        line.find("bm") != nullptr)
      throw;
    return position_fields(board, line.fields.setup);
  }
}

Json move_json(const Position& position, Move move) {
  return {{"uci", to_uci(move)}, {"san", to_san(position, move)}};
}

void view_mate(const Json& request, Json& reply) {
  const notation::FenFields fields =
      notation::split_fen(request.at("text").get_ref<const std::string&>());
  diagram::BoardScene scene{notation::parse_placement(fields.placement), {}, fields.setup.turn};
  note_fault(reply, [&] {
    std::vector<std::string> warnings;
    Position position = notation::to_position(fields, &warnings);
    reply["warnings"] = warnings;
    std::size_t ply = 0;
    for (const Json& text : request.value("played", Json::array())) {
      const Move move = parse_move(position, text.get<std::string>());
      position = position.after(move);
      scene = diagram::scene_of(position);
      scene.arrows = {report::mate_arrow(move, ply++)};
    }
    reply["moves"] = report::array_of(position.legal_moves(),
                                      [&](Move move) { return move_json(position, move); });
  });
  reply["svg"] = draw(scene, request.value("title", ""));
  reply["margin"] = diagram::margin_for(8, 8) / diagram::cell_size;
}

Json solve_mate(const Json& request, const Budget& budget) {
  input::Origin origin;
  const Position start =
      after_played(task_in<input::MateTask>(request, {}, origin).position, request);
  const audit::MateAudit audit =
      audit::examine(input::MateTask{start},
                     {request.at("max").get<int>(), request.value("first", false)}, budget);
  Json reply = reply_for(audit, request, report::mate_summary(audit));
  reply["keys"] =
      report::array_of(audit.result.keys, [&start](Move key) { return to_san(start, key); });
  Position position = start;
  reply["line"] = report::array_of(audit.result.solution, [&position](Move move) {
    return to_san(std::exchange(position, position.after(move)), move);
  });
  return reply;
}

}  // namespace

extern constexpr Question mate_question{"mate", read_mate, view_mate, solve_mate};

}  // namespace mansuba::wasm
