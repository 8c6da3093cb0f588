#pragma once

#include "wasm/tab.hpp"

namespace mansuba::wasm {

/// The puzzles of a file of any kind, and what was left out of it.
Json read_file(const Request& request);

/// The puzzles of a text that is typed for one question. Any fault in it is an `InputError`.
Json read_typed(const Request& request);

/// The one puzzle of an EPD line of ours.
Json read_composed(const std::string& line);

}  // namespace mansuba::wasm
