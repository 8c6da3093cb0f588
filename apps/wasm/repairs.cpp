#include "wasm/chessboard.hpp"

namespace mansuba::wasm {

Json find_repairs(const Request& request) {
  const vary::Wish wish{.most = 24};
  const Record record = problem_kind.pose(request.puzzle()).first;
  const vary::Outcome outcome =
      request.session.vary(record, wish, [&](const vary::Version& version) {
        // The stated lines go with the old diagram, so their number must be said.
        const Json fields = problem_fields(*version.parts.front().record);
        request.send(
            {{"label", version_sentence(version)},
             {"edit", {{"rows", fields.at("rows")}, {"intended", fields.at("intended")}}}});
      });
  return outcome_sentence(outcome, wish);
}

}  // namespace mansuba::wasm
