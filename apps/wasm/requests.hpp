#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace mansuba::wasm {

/// JSON in, JSON out: `{"result": …}` or `{"error": "…"}`. News goes to `send` until then.
std::string reply_to(std::string_view text, std::string_view bytes,
                     const std::function<void(const std::string&)>& send);

}  // namespace mansuba::wasm
