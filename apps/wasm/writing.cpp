#include "wasm/request.hpp"

namespace mansuba::wasm {

Json write_games(const Request& request) {
  std::string text;
  Json left_out = Json::array();
  std::size_t done = 0;
  for (const Json& puzzle : request.json.at("puzzles")) {
    bool is_whole = true;
    try {
      auto [record, question] = kind_of(puzzle).pose(puzzle);
      // The variations of a long mate can run to gigabytes.
      question.detail = question.aim == Question::Aim::stipulation ? Detail::game : Detail::keys;
      for (const Audit& audit : request.session.solve(std::move(record), question)) {
        is_whole &= !audit.error;
        text += to_pgn(audit);
      }
    } catch (const InputError&) {
      is_whole = false;
    }
    request.send(Json::object({{"done", ++done}}));
    if (!is_whole) left_out.push_back(done);
  }
  return {{"text", text}, {"leftOut", left_out}};
}

}  // namespace mansuba::wasm
