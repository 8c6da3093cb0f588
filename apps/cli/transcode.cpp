#include "cli/transcode.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>

#include "base/text.hpp"
#include "mansuba/error.hpp"

namespace mansuba::cli {
namespace {

class Transcoder final : public ByteSource {
 public:
  Transcoder(ByteSource& source, const std::string& encoding)
      : source_(source), encoding_(encoding), converter_(iconv_open("UTF-8", encoding.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1)
      throw InputError(
          concat("unknown encoding ", quote(encoding), "; iconv --list names them all"));
  }
  ~Transcoder() override { iconv_close(converter_); }

  bool is_ready() override { return !needs_input_ || source_.is_ready(); }

  std::size_t read(std::span<char> buffer) override {
    while (true) {
      if (needs_input_ && !read_more()) {
        if (undecoded_.empty()) return 0;
        throw InputError("the file is cut in the middle of a character");
      }
      char* in = undecoded_.data();
      char* out = buffer.data();
      std::size_t in_left = undecoded_.size();
      std::size_t out_left = buffer.size();
      const int fault =
          iconv(converter_, &in, &in_left, &out, &out_left) == std::string::npos ? errno : 0;
      undecoded_.erase(0, undecoded_.size() - in_left);
      needs_input_ = fault == 0 || fault == EINVAL;
      if (out_left < buffer.size()) return buffer.size() - out_left;
      if (!needs_input_)
        throw InputError(concat("this line is not in the encoding ", quote(encoding_)));
    }
  }

 private:
  bool read_more() {
    const std::size_t kept = undecoded_.size();
    undecoded_.resize(kept + (1 << 14));
    undecoded_.resize(kept + source_.read(std::span(undecoded_).subspan(kept)));
    return undecoded_.size() > kept;
  }

  ByteSource& source_;
  std::string encoding_;
  iconv_t converter_;
  std::string undecoded_;
  bool needs_input_ = true;
};

}  // namespace

std::string checked_encoding(const std::string& name) {
  StringSource nothing("");
  transcode(nothing, name);
  return name;
}

std::unique_ptr<ByteSource> transcode(ByteSource& source, const std::string& encoding) {
  return std::make_unique<Transcoder>(source, encoding);
}

}  // namespace mansuba::cli
