#pragma once

#include "report/json.hpp"
#include "report/pictures.hpp"

/// What the page asks of the core. web/src/core.ts has the types of the requests and the replies.
namespace mansuba::wasm {

using report::Json;

/// Reads a text into the fields that the page edits.
Json read(const Json& request);
/// Draws a puzzle, perhaps after some moves.
Json view(const Json& request);
Json solve(const Json& request, const Budget& budget);

}  // namespace mansuba::wasm
