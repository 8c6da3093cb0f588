#include "wasm/request.hpp"

namespace mansuba::wasm {

Json write_games(const Request& request) {
  std::string text;
  Json left_out = Json::array();
  std::size_t done = 0;
  for (const Json& puzzle : request.json.at("puzzles")) {
    const std::string number = concat(++done);
    try {
      auto [record, question] = kind_of(puzzle).pose(puzzle);
      // The variations of a long mate can run to gigabytes.
      question.detail = question.aim == Question::Aim::stipulation ? Detail::game : Detail::keys;
      for (const Audit& audit : request.session.solve(std::move(record), question)) {
        const ChessAnswer* answer = audit.chess();
        if (audit.error)
          left_out.push_back(answer != nullptr && answer->parts > 1
                                 ? concat(number, " (part ", answer->index + 1, ')')
                                 : number);
        text += to_pgn(audit);
      }
    } catch (const InputError&) {
      left_out.push_back(number);
    }
    request.send(Json::object({{"done", done}}));
  }
  return {{"text", text}, {"leftOut", left_out}};
}

}  // namespace mansuba::wasm
