#include <emscripten.h>

#include <cstring>

#include "wasm/request.hpp"

// clang-format off
EM_JS(void, send_news, (const char* json), { Module["onNews"](UTF8ToString(json)); })
// clang-format on

/// The caller frees the reply.
extern "C" char* answer(const char* request, std::size_t request_size, const char* bytes,
                        std::size_t size) {
  const auto send = [](const std::string& news) { send_news(news.c_str()); };
  return strdup(mansuba::wasm::reply_to({request, request_size}, {bytes, size}, send).c_str());
}
