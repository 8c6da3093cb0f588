#pragma once

#include <iconv.h>

#include <cerrno>
#include <cstdint>

#include "files/filter.hpp"
#include "mansuba/text.hpp"

namespace mansuba::files {

/// Text in a given encoding as UTF-8. It needs only the C library, so the judge programs use it
/// too.
class Decoder final : public Filter {
 public:
  Decoder(ByteSource& source, std::string start, const std::string& encoding)
      : Filter(source, std::move(start)),
        encoding_(encoding),
        converter_(iconv_open("UTF-8", encoding.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1)
      throw InputError(
          concat("unknown encoding ", quote(encoding), "; iconv --list names them all"));
  }
  ~Decoder() override { iconv_close(converter_); }

 private:
  std::size_t convert(std::string_view& input, std::span<char> output) override {
    char* in = const_cast<char*>(input.data());
    char* out = output.data();
    std::size_t in_left = input.size();
    std::size_t out_left = output.size();
    const bool has_failed =
        iconv(converter_, &in, &in_left, &out, &out_left) == npos && errno != EINVAL;
    if (has_failed && out_left == output.size())
      throw InputError(concat("this line is not in the encoding ", quote(encoding_)));
    input = {in, in_left};
    return output.size() - out_left;
  }

  void require_end(std::string_view rest) const override {
    if (!rest.empty()) throw InputError("the file is cut in the middle of a character");
  }

  std::string encoding_;
  iconv_t converter_;
};

}  // namespace mansuba::files
